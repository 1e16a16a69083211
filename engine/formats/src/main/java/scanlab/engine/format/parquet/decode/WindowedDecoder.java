package scanlab.engine.format.parquet.decode;

import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.Type;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;
import scanlab.engine.format.parquet.footer.StoredColumn;
import scanlab.engine.format.parquet.page.PageBytes;
import scanlab.engine.format.parquet.page.SlidingBytes;

/**
 * Reads a page that is too large to hold: DuckDB, for one, writes pages of up to 100 MB when row groups are large. The
 * page is taken as a series of units that can be decoded apart, and for each batch the ordinary decoder is shown only the
 * units that hold its values, as if they were a small page.
 */
public final class WindowedDecoder {
    /** How many values of a fixed size make a unit. A multiple of eight, so that booleans fill whole bytes. */
    private static final int FIXED_VALUES = 64;

    private static final int LONGEST_VARINT = 10;

    private final SlidingBytes page;
    private final StoredColumn column;
    private final ValueDecoder decoder;
    private final boolean coded;
    private int bitsPerCode = -1;
    /** The number of the first value that {@link #page} still holds. */
    private long firstHeld;

    private record Unit(long bytes, long values) {}

    WindowedDecoder(SlidingBytes page, StoredColumn column, ValueDecoder decoder) {
        this.page = page;
        this.column = column;
        this.decoder = decoder;
        coded = decoder instanceof ChunkDictionary;
    }

    public static boolean handles(Encoding encoding) {
        return encoding == Encoding.PLAIN || ChunkDictionary.handles(encoding);
    }

    /** As {@link ValueDecoder#read}. */
    Values read(int first, int count, Selection wanted) {
        if (coded && bitsPerCode < 0) {
            bitsPerCode = page.takeCopy(1).readByte();
        }
        long bytes = 0;
        for (long value = firstHeld; value < first + count; ) {
            Unit unit = unitAt(bytes);
            value += unit.values;
            if (value <= first) {
                page.take(unit.bytes);
                firstHeld = value;
            } else {
                bytes += unit.bytes;
            }
        }
        page.require(bytes);
        int start = page.start();
        if (coded) {
            page.array()[--start] = (byte) bitsPerCode;
        }
        decoder.start(new PageBytes(page.array(), start, page.start() + (int) bytes));
        return decoder.read((int) (first - firstHeld), count, wanted);
    }

    /** The last unit may be cut short. The decoder finds out whether the values that it needs are there. */
    private Unit unitAt(long offset) {
        page.require(offset + 1);
        long left = page.remaining() - offset;
        if (!coded && column.physical() != Type.BYTE_ARRAY) {
            long bytes = column.width() == 0 ? FIXED_VALUES / Byte.SIZE : (long) FIXED_VALUES * column.width();
            return new Unit(Math.min(bytes, left), FIXED_VALUES);
        }
        int peeked = (int) Math.min(LONGEST_VARINT, left);
        page.require(offset + peeked);
        int start = page.start() + (int) offset;
        PageBytes head = new PageBytes(page.array(), start, start + peeked);
        if (!coded) {
            return new Unit(Integer.BYTES + Integer.toUnsignedLong(head.readInt()), 1);
        }
        long header = head.readVarint();
        long length = Math.min(header >>> 1, Integer.MAX_VALUE);
        boolean packed = (header & 1) == 1;
        long bytes = head.position() - start + (packed ? length * bitsPerCode : (bitsPerCode + 7) / 8);
        return new Unit(Math.min(bytes, left), packed ? length * 8 : length);
    }
}

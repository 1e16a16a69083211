package scanlab.engine.exec.spill;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.column.WideValues;

/**
 * Turns a batch into bytes and back, for one thread. Integers are stored as their distance from the least of them, in as
 * few bytes as the greatest distance needs. The layout is private to one run, so it has no version.
 */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here is made by allocate or wrap.
public final class BatchCodec {
    private static final byte LONGS = 0;
    private static final byte DOUBLES = 1;
    private static final byte TEXT = 2;
    private static final byte WIDE = 3;

    private final TextValues plainText = new TextValues();
    private final LongValues lengths = new LongValues();
    private ByteBuffer own = ByteBuffer.allocate(0);
    private ByteBuffer buffer = own;
    private Batch decoded = new Batch(0);

    /** The batch's bytes, in a buffer of their own. */
    public ByteBuffer encodeToKeep(Batch batch) {
        int length = encode(batch).remaining();
        return ByteBuffer.wrap(Arrays.copyOf(buffer.array(), length + TextValues.PADDING));
    }

    ByteBuffer encode(Batch batch) {
        buffer = own.clear();
        room(2 * Integer.BYTES).putInt(batch.rows()).putInt(batch.columnCount());
        for (int index = 0; index < batch.columnCount(); index++) {
            encodeValues(batch.column(index));
            boolean[] nulls = batch.column(index).nulls();
            room(1L + batch.rows()).put((byte) (nulls == null ? 0 : 1));
            for (int row = 0; nulls != null && row < batch.rows(); row++) {
                buffer.put((byte) (nulls[row] ? 1 : 0));
            }
        }
        return buffer.flip();
    }

    ByteBuffer bufferFor(int length) {
        buffer = own.clear();
        return room(length).limit(length);
    }

    /** The batch is good until this codec is next used. */
    public Batch decode(ByteBuffer bytes) {
        buffer = bytes.rewind();
        int rows = buffer.getInt();
        int columnCount = buffer.getInt();
        decoded = decoded.columnCount() == columnCount ? decoded : new Batch(columnCount);
        for (int index = 0; index < decoded.columnCount(); index++) {
            Values values = decodeValues(rows, decoded.column(index));
            if (buffer.get() != 0) {
                boolean[] nulls = values.writableNulls();
                for (int row = 0; row < rows; row++) {
                    nulls[row] = buffer.get() != 0;
                }
            }
            decoded.setColumn(index, values);
        }
        decoded.setRows(rows);
        return decoded;
    }

    private void encodeValues(Values values) {
        int rows = values.size();
        if (values instanceof LongValues longs) {
            room(1).put(LONGS);
            encodeLongs(longs.longs(), rows);
        } else if (values instanceof DoubleValues doubles) {
            room(1 + (long) rows * Double.BYTES).put(DOUBLES);
            for (int row = 0; row < rows; row++) {
                buffer.putDouble(doubles.doubles()[row]);
            }
        } else if (values instanceof WideValues wide) {
            room(1).put(WIDE);
            for (int row = 0; row < rows; row++) {
                room(2L * Long.BYTES).putLong(wide.highs()[row]).putLong(wide.lows()[row]);
            }
        } else {
            room(1).put(TEXT);
            encodeText(TextValues.plain(values, plainText));
        }
    }

    private Values decodeValues(int rows, @Nullable Values reuse) {
        byte form = buffer.get();
        if (form == LONGS) {
            LongValues longs = reuse instanceof LongValues same ? same : new LongValues();
            decodeLongs(longs.reset(rows), rows);
            return longs;
        }
        if (form == DOUBLES) {
            DoubleValues doubles = reuse instanceof DoubleValues same ? same : new DoubleValues();
            double[] out = doubles.reset(rows);
            for (int row = 0; row < rows; row++) {
                out[row] = buffer.getDouble();
            }
            return doubles;
        }
        if (form == WIDE) {
            WideValues wide = new WideValues();
            wide.reset(rows);
            for (int row = 0; row < rows; row++) {
                wide.set(row, buffer.getLong(), buffer.getLong());
            }
            return wide;
        }
        return decodeText(rows, reuse instanceof TextValues same ? same : new TextValues());
    }

    private void encodeLongs(long[] longs, int rows) {
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int row = 0; row < rows; row++) {
            min = Math.min(min, longs[row]);
            max = Math.max(max, longs[row]);
        }
        int width = Long.BYTES - Long.numberOfLeadingZeros(max - min) / Byte.SIZE;
        room(Long.BYTES + 1 + (long) rows * width).putLong(min).put((byte) width);
        byte[] bytes = buffer.array();
        int start = buffer.position();
        for (int row = 0; row < rows; row++) {
            // A whole word each time: the next value overwrites the zeros at its top.
            TextValues.putWord(bytes, start + row * width, longs[row] - min);
        }
        buffer.position(start + rows * width);
    }

    private void decodeLongs(long[] longs, int rows) {
        long min = buffer.getLong();
        int width = buffer.get();
        byte[] bytes = buffer.array();
        int start = buffer.position();
        for (int row = 0; row < rows; row++) {
            longs[row] = min + TextValues.prefixAt(bytes, start + row * width, width);
        }
        buffer.position(start + rows * width);
    }

    private void encodeText(TextValues text) {
        long[] sizes = lengths.reset(text.size());
        long total = 0;
        for (int row = 0; row < text.size(); row++) {
            sizes[row] = text.length(row);
            total += sizes[row];
        }
        encodeLongs(sizes, text.size());
        int position = room(total).position();
        for (int row = 0; row < text.size(); row++) {
            TextValues.copyPadded(text.bytes(), text.starts()[row], buffer.array(), position, text.length(row));
            position += text.length(row);
        }
        buffer.position(position);
    }

    private TextValues decodeText(int rows, TextValues text) {
        long[] sizes = lengths.reset(rows);
        decodeLongs(sizes, rows);
        text.resetOver(buffer.array(), rows);
        int position = buffer.position();
        for (int row = 0; row < rows; row++) {
            text.starts()[row] = position;
            position += (int) sizes[row];
            text.ends()[row] = position;
        }
        buffer.position(position);
        return text;
    }

    /** The buffer, with room for this many more bytes and the padding that word-sized loads and stores need. */
    private ByteBuffer room(long bytes) {
        int needed = Math.toIntExact(buffer.position() + bytes + TextValues.PADDING);
        if (needed > buffer.capacity()) {
            own = ByteBuffer.allocate(Math.max(needed, own.capacity() * 2)).put(own.flip());
            buffer = own;
        }
        return buffer;
    }
}

package scanlab.engine.format.parquet.page;

import static scanlab.engine.format.parquet.page.DamageException.check;

import java.io.InputStream;
import scanlab.engine.column.TextValues;

/**
 * Decompresses a Snappy page bit by bit, which the libraries cannot. Snappy is a series of two commands: take the next
 * bytes as they are, or repeat some bytes from a little earlier in the output.
 */
final class SnappyStream extends InputStream {
    /** The usual compressors never reach further back than this. */
    private static final int HISTORY = 64 * 1024;

    private static final int LONGEST_REPEAT = 64;
    private static final int LONGEST_LITERAL_IN_TAG = 60;

    private final SlidingBytes input;
    private final OpenFile file;
    private final byte[] output = new byte[3 * HISTORY + LONGEST_REPEAT];
    private int served;
    private int end;
    private long produced;
    private long literalLeft;

    SnappyStream(SlidingBytes input, OpenFile file) {
        this.input = input;
        this.file = file;
        // First comes the size of the output, as a varint. The page's header has told that already.
        while (number(1) >= 0x80) {}
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int length) {
        if (served == end) {
            decompressMore();
        }
        int count = Math.min(length, end - served);
        System.arraycopy(output, served, into, offset, count);
        served += count;
        return count == 0 && length > 0 ? -1 : count;
    }

    private void decompressMore() {
        int kept = Math.min(end, HISTORY);
        System.arraycopy(output, end - kept, output, 0, kept);
        produced += end - kept;
        served = kept;
        end = kept;
        while (end < 2 * HISTORY && input.remaining() > 0) {
            if (literalLeft > 0) {
                int part = (int) Math.min(literalLeft, HISTORY);
                int from = input.take(part);
                System.arraycopy(input.array(), from, output, end, part);
                end += part;
                literalLeft -= part;
            } else {
                nextCommand();
            }
        }
    }

    private void nextCommand() {
        int tag = (int) number(1);
        int length = (tag >> 2) + 1;
        switch (tag & 3) {
            case 0 ->
                literalLeft = length <= LONGEST_LITERAL_IN_TAG ? length : number(length - LONGEST_LITERAL_IN_TAG) + 1;
            case 1 -> repeat(4 + ((tag >> 2) & 7), ((tag >> 5) << 8) | number(1));
            case 2 -> repeat(length, number(2));
            default -> repeat(length, number(4));
        }
    }

    private void repeat(int length, long distance) {
        check(distance > 0 && distance <= produced + end, "a page cannot be decompressed");
        if (distance > end) {
            throw file.tooLarge();
        }
        // Byte by byte, since a repeat may run on into the bytes that it writes.
        int from = end - (int) distance;
        for (int i = 0; i < length; i++) {
            output[end + i] = output[from + i];
        }
        end += length;
    }

    private long number(int bytes) {
        int from = input.take(bytes);
        return TextValues.prefixAt(input.array(), from, bytes);
    }
}

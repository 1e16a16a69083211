package scanlab.engine.format.parquet.page;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import scanlab.engine.column.TextValues;

/** The next stretch of a stream as part of an array, with padding after it and one spare byte before it. */
public final class SlidingBytes {
    private static final int LEAST_ROOM = 64 * 1024;

    private final InputStream stream;
    private final OpenFile file;
    private long unread;
    private byte[] array = new byte[1 + TextValues.PADDING];
    private int start = 1;
    private int end = 1;

    SlidingBytes(InputStream stream, long length, OpenFile file) {
        this.stream = stream;
        this.file = file;
        unread = length;
    }

    public byte[] array() {
        return array;
    }

    public int start() {
        return start;
    }

    /** How many bytes lie between {@link #start} and the end of the stream. */
    public long remaining() {
        return end - start + unread;
    }

    /** Brings this many bytes into the array, which may change both the array and {@link #start}. */
    public void require(long bytes) {
        DamageException.check(bytes >= 0 && bytes <= remaining(), "a page ends before its values do");
        if (bytes > end - start) {
            refill((int) bytes);
        }
    }

    /** Lets go of the first bytes, and returns where they lie until the next call. */
    public int take(long bytes) {
        require(bytes);
        start += (int) bytes;
        return start - (int) bytes;
    }

    /** Like {@link #take}, for bytes that are needed longer. */
    public PageBytes takeCopy(int bytes) {
        int from = take(bytes);
        return new PageBytes(Arrays.copyOfRange(array, from, from + bytes + TextValues.PADDING), 0, bytes);
    }

    private void refill(int bytes) {
        int kept = end - start;
        // Half as much again, so that a stretch that grows by small steps is not copied at each.
        byte[] roomy = file.withRoom(array, (int) Math.min(remaining(), Math.max(LEAST_ROOM, bytes * 3L / 2)) + 1);
        System.arraycopy(array, start, roomy, 1, kept);
        array = roomy;
        start = 1;
        end = 1 + kept;
        int wanted = (int) Math.min(unread, array.length - TextValues.PADDING - end);
        try {
            DamageException.check(stream.readNBytes(array, end, wanted) == wanted, "a page is shorter than it claims");
        } catch (IOException e) {
            throw new DamageException("a page cannot be decompressed", e);
        }
        end += wanted;
        unread -= wanted;
    }
}

package scanlab.engine.format.parquet.page;

/** The bytes of one column chunk. Headers are read through a small window; a page's body only if someone wants it. */
final class ChunkInput implements ByteSource {
    private static final int WINDOW_BYTES = 128;

    private final OpenFile file;
    private final byte[] window = new byte[WINDOW_BYTES];
    private long windowStart;
    private long windowEnd;
    private long position;
    private long end;

    ChunkInput(OpenFile file) {
        this.file = file;
    }

    void start(long chunkStart, long length) {
        position = chunkStart;
        end = chunkStart + length;
        windowStart = chunkStart;
        windowEnd = chunkStart;
    }

    @Override
    public int readByte() {
        long at = skip(1);
        if (at >= windowEnd) {
            windowStart = at;
            windowEnd = Math.min(end, at + WINDOW_BYTES);
            file.read(at, window, 0, (int) (windowEnd - at));
        }
        return window[(int) (at - windowStart)] & 0xff;
    }

    /** Moves past some bytes, unread, and returns where in the file they start. */
    long skip(long bytes) {
        DamageException.check(bytes >= 0 && bytes <= end - position, "a chunk ends before its pages do");
        position += bytes;
        return position - bytes;
    }

    /** Reads bytes that were skipped. The first few may be in the window already. */
    void read(long from, byte[] into, int length) {
        int known = 0;
        if (from >= windowStart && from < windowEnd) {
            known = (int) Math.min(length, windowEnd - from);
            System.arraycopy(window, (int) (from - windowStart), into, 0, known);
        }
        file.read(from + known, into, known, length - known);
    }
}

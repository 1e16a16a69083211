package scanlab.engine.format.csv.scan;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import scanlab.engine.error.ScanlabException;

/** Text that can only be made in order, by unzipping or decoding. It keeps the stretch that workers may still ask for. */
final class StreamedBytes implements TextBytes {
    private final CsvFile file;
    private final InputStream in;
    private final AtomicLong released = new AtomicLong();
    private byte[] window = new byte[0];
    private long windowStart;
    private int filled;
    private @Nullable ScanlabException failure;

    StreamedBytes(CsvFile file, InputStream in) {
        this.file = file;
        this.in = in;
    }

    @Override
    public synchronized int read(long position, byte[] into, int offset, int length) {
        if (failure != null) {
            throw failure;
        }
        try {
            fillTo(position + length);
        } catch (IOException e) {
            failure = file.cannotRead(e);
            throw failure;
        }
        int from = (int) Math.min(position - windowStart, filled);
        int count = Math.min(length, filled - from);
        System.arraycopy(window, from, into, offset, count);
        return count;
    }

    private void fillTo(long end) throws IOException {
        if (released.get() > windowStart + filled) {
            windowStart += filled + skip(released.get() - windowStart - filled);
            filled = 0;
        }
        if (end - windowStart > window.length) {
            int dropped = (int) Math.min(released.get() - windowStart, filled);
            windowStart += dropped;
            filled -= dropped;
            int needed = Math.toIntExact(end - windowStart);
            byte[] moved = needed > window.length ? new byte[needed] : window;
            System.arraycopy(window, dropped, moved, 0, filled);
            window = moved;
        }
        filled += in.readNBytes(window, filled, (int) Math.max(0, end - windowStart - filled));
    }

    private long skip(long bytes) throws IOException {
        long skipped = 0;
        while (skipped < bytes && in.read() >= 0) {
            skipped += 1 + in.skip(bytes - skipped - 1);
        }
        return skipped;
    }

    @Override
    public void release(long position) {
        released.accumulateAndGet(position, Math::max);
    }

    @Override
    public void close() {
        try {
            in.close();
        } catch (IOException e) {
            throw file.cannotRead(e);
        }
    }
}

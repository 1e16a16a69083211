package scanlab.engine.format.parquet.page;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import scanlab.engine.column.TextValues;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.source.ScanCounters;

/** A file that many threads read at once, each at its own position. */
public final class OpenFile implements AutoCloseable {
    /** The JDK reads into an array by way of a native buffer as large as the read. This keeps that one in the cache. */
    private static final int LARGEST_READ = 128 * 1024;

    private final Path path;
    private final ScanCounters counters;
    private final FileChannel channel;

    public OpenFile(Path path, ScanCounters counters) {
        this.path = path;
        this.counters = counters;
        try {
            channel = FileChannel.open(path);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    public void read(long position, byte[] into, int offset, int length) {
        try {
            for (int done = 0; done < length; ) {
                ByteBuffer part = ByteBuffer.wrap(into, offset + done, Math.min(length - done, LARGEST_READ));
                int read = channel.read(part, position + done);
                DamageException.check(read > 0, "the file ends too soon");
                done += read;
            }
            counters.addBytesRead(length);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** A buffer of at least {@code size} bytes and the padding that lets loops read whole words: this one, if it will do. */
    public byte[] withRoom(byte[] buffer, int size) {
        if (size <= buffer.length - TextValues.PADDING) {
            return buffer;
        }
        if (size > Math.min(Runtime.getRuntime().maxMemory() / 3, 1 << 30)) {
            throw tooLarge();
        }
        // A little spare, because the next page is often slightly larger.
        return new byte[size + size / 16 + TextValues.PADDING];
    }

    ScanlabException tooLarge() {
        return new ScanlabException(path + " holds a page or footer that must be read whole, and is too large for that."
                + " Give Java more memory with -Xmx, or write the file with smaller row groups.");
    }

    /** A stretch of the file, read as it is asked for. */
    InputStream stream(long from, long length) {
        return new InputStream() {
            private long done;

            @Override
            public int read() {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
            }

            @Override
            public int read(byte[] into, int offset, int most) {
                int count = (int) Math.min(most, length - done);
                OpenFile.this.read(from + done, into, offset, count);
                done += count;
                return count == 0 && most > 0 ? -1 : count;
            }

            /** gzip asks this to find out whether another member follows the one it has finished. */
            @Override
            public int available() {
                return (int) Math.min(Integer.MAX_VALUE, length - done);
            }
        };
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private RuntimeException failure(IOException cause) {
        // Interrupting one reader closes the channel for all of them.
        if (cause instanceof ClosedChannelException) {
            return new CancellationException("Interrupted");
        }
        String reason = cause instanceof NoSuchFileException
                ? "there is no such file"
                : cause instanceof AccessDeniedException ? "permission denied" : cause.getMessage();
        return new ScanlabException("Cannot read " + path + ": " + reason + ".", cause);
    }
}

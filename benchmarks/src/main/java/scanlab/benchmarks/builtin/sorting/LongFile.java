package scanlab.benchmarks.builtin.sorting;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import scanlab.engine.error.ScanlabException;

/** Numbers on disk, written once and then read once. Closing the file removes it, and so does the end of the process. */
final class LongFile implements Closeable {
    private static final int BUFFER_BYTES = 64 << 10;

    private final FileChannel channel;
    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES);
    private long unread;

    LongFile(Path folder) throws IOException {
        // On Linux and macOS this unlinks the file at once, so that not even a killed process leaves it behind.
        channel = FileChannel.open(
                Files.createTempFile(folder, "scanlab-", ".longs"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    void write(long value) {
        if (!buffer.hasRemaining()) {
            flush();
        }
        buffer.putLong(value);
        unread++;
    }

    /** Ends the writing. */
    void rewind() throws IOException {
        flush();
        channel.position(0);
        buffer.limit(0);
    }

    long unread() {
        return unread;
    }

    long read() {
        try {
            while (buffer.remaining() < Long.BYTES) {
                if (channel.read(buffer.compact()) < 0) {
                    throw new IOException("A temporary file is shorter than what was written to it.");
                }
                buffer.flip();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        unread--;
        return buffer.getLong();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private void flush() {
        try {
            for (buffer.flip(); buffer.hasRemaining(); ) {
                channel.write(buffer);
            }
        } catch (IOException failure) {
            throw new ScanlabException(
                    "Cannot write a temporary file: " + failure.getMessage()
                            + ". Free some disk space, or use fewer rows.",
                    failure);
        }
        buffer.clear();
    }
}

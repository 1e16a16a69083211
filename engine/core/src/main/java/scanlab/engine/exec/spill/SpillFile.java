package scanlab.engine.exec.spill;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import scanlab.engine.column.Batch;
import scanlab.engine.error.ScanlabException;

/**
 * A temporary file of batches, which several threads may write and read at once. The operating system deletes it when
 * it is closed or the process ends, however it ends; on Linux and macOS it never even shows in its folder.
 */
public final class SpillFile implements AutoCloseable {
    static final String REMEDY = " Free some space there, name another folder with --spill-dir, or raise --memory.";

    private final Path directory;
    private final SpillForecast forecast;
    private final FileChannel channel;
    private final AtomicLong size = new AtomicLong();

    /** Where one batch is. */
    public record Block(long offset, int length) {}

    public SpillFile(Path directory, SpillForecast forecast) {
        this.forecast = forecast;
        this.directory = directory;
        try {
            // A temporary file can be read by its owner alone, which matters in a shared folder.
            Path path = Files.createTempFile(directory, "scanlab-", ".spill");
            channel = FileChannel.open(
                    path, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException cause) {
            throw failure(cause);
        }
    }

    public Block write(Batch batch, BatchCodec codec) {
        ByteBuffer bytes = codec.encode(batch);
        forecast.add(bytes.remaining());
        Block block = new Block(size.getAndAdd(bytes.remaining()), bytes.remaining());
        try {
            while (bytes.hasRemaining()) {
                channel.write(bytes, block.offset() + bytes.position());
            }
        } catch (IOException cause) {
            throw failure(cause);
        }
        return block;
    }

    /** The batch is good until the codec is next used. */
    public Batch read(Block block, BatchCodec codec) {
        ByteBuffer bytes = codec.bufferFor(block.length());
        try {
            while (bytes.hasRemaining()) {
                if (channel.read(bytes, block.offset() + bytes.position()) < 0) {
                    throw new IOException("the file was cut short");
                }
            }
        } catch (IOException cause) {
            throw failure(cause);
        }
        return codec.decode(bytes);
    }

    public long size() {
        return size.get();
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException cause) {
            throw failure(cause);
        }
    }

    private RuntimeException failure(IOException cause) {
        if (Thread.currentThread().isInterrupted()) {
            return new CancellationException("Interrupted");
        }
        String reason = cause instanceof FileSystemException ? "it is missing or not writable" : cause.getMessage();
        return new ScanlabException(
                "This question needs more memory than it may use, and its temporary files cannot go to " + directory
                        + ": " + reason
                        + "." + REMEDY,
                cause);
    }
}

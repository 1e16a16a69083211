package scanlab.benchmarks.run;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import scanlab.engine.error.ScanlabException;

/** Keeps a second run off the machine, where each would spoil the other's times. It ends with its process. */
public final class RunLock implements AutoCloseable {
    private final FileChannel channel;

    private RunLock(FileChannel channel) {
        this.channel = channel;
    }

    public static RunLock take() throws IOException {
        String name = "scanlab-bench-"
                + Integer.toHexString(System.getProperty("user.name").hashCode()) + ".lock";
        Path file = Path.of(System.getProperty("java.io.tmpdir"), name);
        FileChannel channel =
                FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
        if (channel.tryLock() == null) {
            channel.close();
            throw new ScanlabException("Another scanlab bench is running on this machine, and each would spoil the"
                    + " other's times. Wait until it ends.");
        }
        return new RunLock(channel);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}

package scanlab.engine.format.csv.scan;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.util.concurrent.CancellationException;

/** A plain UTF-8 file, which all workers read at once. */
record FileBytes(CsvFile file, FileChannel channel) implements TextBytes {
    /** The JDK reads through a native buffer of the size asked for, and keeps it for the thread's life. */
    private static final int MOST_AT_ONCE = 1 << 18;

    @Override
    public int read(long position, byte[] into, int offset, int length) {
        try {
            int done = 0;
            while (done < length) {
                ByteBuffer part = ByteBuffer.wrap(into, offset + done, Math.min(length - done, MOST_AT_ONCE));
                int count = channel.read(part, position + done);
                if (count < 0) {
                    break;
                }
                done += count;
            }
            return done;
        } catch (ClosedChannelException e) {
            // Interrupting one worker closes the channel for all.
            throw new CancellationException("Interrupted");
        } catch (IOException e) {
            throw file.cannotRead(e);
        }
    }

    @Override
    public void release(long position) {}

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw file.cannotRead(e);
        }
    }
}

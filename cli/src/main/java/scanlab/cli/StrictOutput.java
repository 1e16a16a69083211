package scanlab.cli;

import java.io.IOException;
import java.io.OutputStream;
import scanlab.engine.error.ScanlabException;

/**
 * Standard output that stops the command when a write fails. A {@code PrintWriter} alone would swallow the failure, so
 * a full disk would lose rows in silence and {@code scanlab query ... | head} would read the file to its end.
 */
final class StrictOutput extends OutputStream {
    private final OutputStream out;
    private boolean failed;

    StrictOutput(OutputStream out) {
        this.out = out;
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        if (failed) {
            return;
        }
        try {
            out.write(bytes, offset, length);
            out.flush();
        } catch (IOException cause) {
            failed = true;
            throw new Failure(cause);
        }
    }

    static final class Failure extends ScanlabException {
        private static final long serialVersionUID = 1L;

        Failure(IOException cause) {
            super("The output could not be written: " + cause.getMessage() + ".", cause);
        }

        /** Whether the program at the other end of a pipe has had enough, which is no error. */
        boolean readerHasLeft() {
            return String.valueOf(getMessage()).contains("pipe");
        }
    }
}

package scanlab.engine.tools.convert;

import java.nio.file.Path;
import scanlab.engine.error.ScanlabException;

/** The output, read back, did not hold what was written. The command line exits with 1. */
public final class VerificationException extends ScanlabException {
    VerificationException(Path output, String reason) {
        super("Verification failed, so " + output + " was not written. " + reason
                + " Parquet holds every type that scanlab reads.");
    }
}

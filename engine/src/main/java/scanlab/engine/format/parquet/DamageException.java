package scanlab.engine.format.parquet;

import java.nio.file.Path;
import scanlab.engine.error.ScanlabException;

/** Bytes that cannot be Parquet. Decoders throw it, and the code that knows the file's name words it for the user. */
final class DamageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    DamageException(String what) {
        super(what);
    }

    DamageException(String what, Throwable cause) {
        super(what, cause);
    }

    static void check(boolean sound, String otherwise) {
        if (!sound) {
            throw new DamageException(otherwise);
        }
    }

    ScanlabException in(Path file, String where) {
        return new ScanlabException(
                file + " is damaged in " + where + ": " + getMessage() + ". Copy or write the file again.", this);
    }
}

package scanlab.engine.format.parquet.page;

import java.nio.file.Path;
import scanlab.engine.error.ScanlabException;

/** Bytes that cannot be Parquet. Decoders throw it, and the code that knows the file's name words it for the user. */
public final class DamageException extends RuntimeException {
    public DamageException(String what) {
        super(what);
    }

    public DamageException(String what, Throwable cause) {
        super(what, cause);
    }

    public static void check(boolean sound, String otherwise) {
        if (!sound) {
            throw new DamageException(otherwise);
        }
    }

    public ScanlabException in(Path file, String where) {
        return new ScanlabException(
                file + " is damaged in " + where + ": " + getMessage() + ". Copy or write the file again.", this);
    }
}

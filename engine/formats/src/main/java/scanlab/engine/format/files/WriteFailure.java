package scanlab.engine.format.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import scanlab.engine.error.ScanlabException;

/** Words a failure to write, such as a full disk, as one message that names the file the user asked for. */
public final class WriteFailure {
    private WriteFailure() {}

    public static ScanlabException of(Path target, IOException cause) {
        return new ScanlabException(
                "Cannot write " + target + ": " + reason(cause) + ". Fix that, or write somewhere else.", cause);
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "its folder does not exist";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof FileAlreadyExistsException) {
            return "a file of that name is in the way";
        }
        String reason = cause instanceof FileSystemException named ? named.getReason() : cause.getMessage();
        return reason == null ? cause.toString() : reason;
    }
}

package scanlab.engine.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import scanlab.engine.error.ScanlabException;

/** Keeps a tool from replacing a file that the user wants. */
public final class OutputGuard {
    private OutputGuard() {}

    /** Throws if the output is the input by any name or link, or if it exists and {@code force} is false. */
    public static void require(Path output, Path input, boolean force) {
        if (isSameFile(output, input)) {
            throw new ScanlabException(output
                    + " is the input file itself, which is never replaced, even with --force. Name another file.");
        }
        if (!force && Files.exists(output, LinkOption.NOFOLLOW_LINKS)) {
            throw new ScanlabException(output + " exists. Name another file, or pass --force to replace it.");
        }
    }

    private static boolean isSameFile(Path output, Path input) {
        try {
            return Files.exists(output) && Files.exists(input) && Files.isSameFile(output, input);
        } catch (IOException e) {
            throw new ScanlabException("Cannot tell whether " + output + " is the input file: " + e, e);
        }
    }
}

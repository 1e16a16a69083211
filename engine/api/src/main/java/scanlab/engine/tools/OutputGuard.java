package scanlab.engine.tools;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.files.OwnFiles;

/** Keeps a tool from replacing a file that the user wants. */
public final class OutputGuard {
    private OutputGuard() {}

    /** Throws if the output is the input by any name or link, or if it exists and {@code force} is false. */
    public static void require(Path output, Path input, boolean force) {
        if (OwnFiles.isSameFile(output, input)) {
            throw new ScanlabException(output
                    + " is the input file itself, which is never replaced, even with --force. Name another file.");
        }
        if (Files.isDirectory(input)
                && output.toAbsolutePath()
                        .normalize()
                        .startsWith(input.toAbsolutePath().normalize())) {
            throw new ScanlabException(output + " would be a part of the table " + input
                    + ", whose files are never replaced or added to. Name a file outside it.");
        }
        if (!force && Files.exists(output, LinkOption.NOFOLLOW_LINKS)) {
            throw new ScanlabException(output + " exists. Name another file, or pass --force to replace it.");
        }
    }
}

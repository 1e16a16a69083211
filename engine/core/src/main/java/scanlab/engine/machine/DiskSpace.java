package scanlab.engine.machine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.OptionalLong;
import scanlab.engine.error.ScanlabException;

/** Checks for room before a large file is written, rather than fail minutes into it. */
public final class DiskSpace {
    private DiskSpace() {}

    /** Throws unless the disk that holds {@code folder}, which must exist, has this many bytes free. */
    public static void require(Path folder, long bytes) {
        long free = free(folder).orElse(Long.MAX_VALUE);
        if (free < bytes) {
            throw new ScanlabException("There is too little disk space in " + folder + ": this needs about "
                    + describe(bytes) + ", and " + describe(free)
                    + " is free. Free some space, write to another disk, or write fewer rows.");
        }
    }

    /** The bytes free on the disk that holds a folder. */
    public static OptionalLong free(Path folder) {
        try {
            return OptionalLong.of(Files.getFileStore(folder).getUsableSpace());
        } catch (IOException unknown) {
            // Some containers and network drives cannot tell. The write itself still reports a full disk.
            return OptionalLong.empty();
        }
    }

    /** A size for people to read, such as {@code 1.8 GB}. */
    public static String describe(long bytes) {
        if (bytes < 1_000) {
            return bytes + (bytes == 1 ? " byte" : " bytes");
        }
        if (bytes < 1_000_000) {
            return String.format(Locale.ROOT, "%.1f kB", bytes / 1e3);
        }
        return bytes < 1_000_000_000
                ? String.format(Locale.ROOT, "%.1f MB", bytes / 1e6)
                : String.format(Locale.ROOT, "%,.1f GB", bytes / 1e9);
    }
}

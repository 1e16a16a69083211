package scanlab.engine.format.parquet.page;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;
import scanlab.engine.error.ScanlabException;

/**
 * Snappy and zstd are native libraries, which their jars unpack into the temporary folder on first use. Where that fails,
 * snappy prints a stack trace of its own. So a file of their size is written there first.
 */
final class NativeCode {
    private static final int LIBRARY_BYTES = 1_200_000;
    private static final Set<String> LOADED = new HashSet<>();

    private NativeCode() {}

    /** @param folderProperty the system property that gives the library a folder other than the JVM's */
    static synchronized void load(String codec, String folderProperty, Runnable loader) {
        if (LOADED.contains(codec)) {
            return;
        }
        Path folder = Path.of(System.getProperty(folderProperty, System.getProperty("java.io.tmpdir")));
        try {
            requireRoom(folder);
            loader.run();
            LOADED.add(codec);
        } catch (IOException | LinkageError failure) {
            throw new ScanlabException(
                    "The Parquet codec " + codec
                            + " cannot unpack its native code into the temporary folder " + folder + ": "
                            + failure.getMessage()
                            + ". Free 2 MB there, or name another folder with SCANLAB_JAVA_OPTS=-Djava.io.tmpdir=FOLDER.",
                    failure);
        }
    }

    private static void requireRoom(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path trial = folder.resolve("scanlab-" + ProcessHandle.current().pid() + "-" + System.nanoTime() + ".tmp");
        try (OutputStream out =
                Files.newOutputStream(trial, StandardOpenOption.CREATE_NEW, StandardOpenOption.DELETE_ON_CLOSE)) {
            out.write(new byte[LIBRARY_BYTES]);
        }
    }
}

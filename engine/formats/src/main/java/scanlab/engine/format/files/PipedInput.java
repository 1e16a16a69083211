package scanlab.engine.format.files;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.TextFiles;

/** Standard input and other pipes can be read only once, so they are copied to a temporary file that lasts until exit. */
final class PipedInput {
    private static final Set<String> STANDARD_INPUT = Set.of("-", "/dev/stdin", "/dev/fd/0");
    private static final int FILE_TYPE_BITS = 0xF000;
    private static final int PIPE = 0x1000;
    private static final int HEAD_BYTES = 256;

    /** By standard input's stream or a pipe's path, because a command may open its input more than once. */
    private static final Map<Object, Path> COPIES = new HashMap<>();

    private PipedInput() {}

    /** The path itself, unless it is a pipe. */
    static Path asFile(Path path) {
        boolean isStandardInput = STANDARD_INPUT.contains(path.toString());
        if (!isStandardInput && !isPipe(path)) {
            return path;
        }
        synchronized (COPIES) {
            return COPIES.computeIfAbsent(isStandardInput ? System.in : path, key -> copy(path, isStandardInput));
        }
    }

    private static boolean isPipe(Path path) {
        try {
            return !Files.isRegularFile(path) && ((int) Files.getAttribute(path, "unix:mode") & FILE_TYPE_BITS) == PIPE;
        } catch (IOException | UnsupportedOperationException missingOrOnWindows) {
            return false;
        }
    }

    private static Path copy(Path path, boolean isStandardInput) {
        // The stream that Files gives seeks to find what is available, which a pipe cannot do.
        try (InputStream in =
                new BufferedInputStream(isStandardInput ? System.in : new FileInputStream(path.toFile()))) {
            Path folder = Files.createTempDirectory("scanlab-");
            folder.toFile().deleteOnExit();
            in.mark(HEAD_BYTES);
            String packing = packingOf(headOf(in));
            in.reset();
            String stem = isStandardInput ? "standard-input" : "pipe";
            Path unnamed = deletedOnExit(folder.resolve(stem + packing));
            Files.copy(in, unnamed);
            try (InputStream unpacked = TextFiles.open(unnamed)) {
                packing = formatOf(headOf(unpacked)) + packing;
            }
            return Files.move(unnamed, deletedOnExit(folder.resolve(stem + packing)));
        } catch (IOException e) {
            throw new ScanlabException("Cannot copy " + path + " to the temporary folder: " + e, e);
        }
    }

    private static Path deletedOnExit(Path path) {
        path.toFile().deleteOnExit();
        return path;
    }

    private static String headOf(InputStream in) throws IOException {
        return new String(in.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1);
    }

    /** A pipe has no extension, so its first bytes must tell. */
    private static String packingOf(String head) {
        if (head.startsWith("\u001F\u008B")) {
            return ".gz";
        }
        return head.startsWith("(\u00B5/\u00FD") ? ".zst" : head.startsWith("PK\u0003\u0004") ? ".zip" : "";
    }

    private static String formatOf(String head) {
        if (head.startsWith("PAR1")) {
            return ".parquet";
        }
        return head.matches("(?s)(\u00EF\u00BB\u00BF)?\\s*(\\[\\s*[{\\]]|\\{\\s*[\"}]).*") ? ".json" : ".csv";
    }
}

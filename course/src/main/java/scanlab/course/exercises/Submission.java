package scanlab.course.exercises;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import scanlab.engine.error.ScanlabException;

/** A copy of the {@code exercises} folder, which is only read. */
public record Submission(Path folder) {
    private static final int LARGEST_SOURCE_BYTES = 1 << 20;

    /** Takes the folder itself, or one that holds it, as an unpacked archive often does. */
    public static Submission at(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new ScanlabException("There is no folder " + folder + ". Name a copy of the exercises folder.");
        }
        Path inner = folder.resolve(Workspace.NAME);
        return new Submission(Files.isDirectory(inner.resolve("src")) ? inner : folder);
    }

    public Path file(Exercise exercise) {
        return folder.resolve("src").resolve(exercise.sourcePath());
    }

    /** @throws ScanlabException if the file is missing, unreadable or far too large */
    public String read(Exercise exercise) {
        Path file = file(exercise);
        String name = "src/" + exercise.sourcePath();
        if (!Files.isRegularFile(file)) {
            throw new ScanlabException("The file " + name + " is missing.");
        }
        try {
            if (Files.size(file) > LARGEST_SOURCE_BYTES) {
                throw new ScanlabException("The file " + name + " is larger than 1 MB, the most that is compiled.");
            }
            // Some editors put a byte-order mark first, which the compiler refuses.
            return new String(Files.readAllBytes(file), UTF_8).replaceFirst("^\uFEFF", "");
        } catch (IOException e) {
            throw new ScanlabException("The file " + name + " cannot be read: " + e, e);
        }
    }
}

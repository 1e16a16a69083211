package scanlab.course.exercises;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import scanlab.engine.error.ScanlabException;

/** The reference solutions. They are plain files in no jar, so an instructor withholds them by deleting one folder. */
public record Solutions(Path folder) {
    /** The same place in a checkout and in the unpacked distribution. */
    public static Solutions installed() {
        return new Solutions(Path.of(System.getProperty("scanlab.home", ""), "course", "solutions"));
    }

    public String read(Exercise exercise) {
        Path file = folder.resolve(exercise.sourcePath());
        if (!Files.exists(file)) {
            throw new ScanlabException("This copy of the course comes without the solution to " + exercise.name()
                    + ". Try: scanlab exercise hint " + exercise.name());
        }
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new ScanlabException("Cannot read " + file + ": " + e, e);
        }
    }
}

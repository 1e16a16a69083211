package scanlab.course.exercises;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import scanlab.engine.error.ScanlabException;

/** Waits for the student to save. It compares texts, which works with every editor and on every kind of disk. */
public final class Watcher {
    private static final long PAUSE_MILLIS = 250;

    private final Submission files;
    private final List<Exercise> exercises;
    private final Map<String, String> seen = new HashMap<>();

    /** Changes count from now on. */
    public Watcher(Submission files, List<Exercise> exercises) {
        this.files = files;
        this.exercises = exercises;
        exercises.forEach(this::look);
    }

    /** The next exercise whose text differs from when it was last seen. */
    public Exercise nextSaved() throws InterruptedException {
        while (true) {
            Thread.sleep(PAUSE_MILLIS);
            for (Exercise exercise : exercises) {
                String before = seen.get(exercise.name());
                look(exercise);
                if (!Objects.equals(before, seen.get(exercise.name()))) {
                    return exercise;
                }
            }
        }
    }

    private void look(Exercise exercise) {
        try {
            seen.put(exercise.name(), files.read(exercise));
        } catch (ScanlabException unreadable) {
            // Many editors remove a file for a moment while they save it.
        }
    }
}

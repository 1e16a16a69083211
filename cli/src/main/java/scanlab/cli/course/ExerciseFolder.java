package scanlab.cli.course;

import java.nio.file.Path;
import picocli.CommandLine.Option;
import scanlab.course.exercises.Workspace;

/** The option that names the student's folder. */
final class ExerciseFolder {
    @Option(
            names = "--dir",
            paramLabel = "DIR",
            description = "Your exercises. Default: exercises, in scanlab's own folder.")
    private Path folder = Workspace.defaultFolder();

    Workspace open() {
        return Workspace.open(folder);
    }
}

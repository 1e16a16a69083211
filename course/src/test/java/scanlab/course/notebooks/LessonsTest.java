package scanlab.course.notebooks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every lesson runs, and reads well without being run. */
class LessonsTest {
    private static final Course COURSE = new Course(Path.of(".."));

    static List<Path> lessons() throws IOException {
        return COURSE.lessons();
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void runsToItsEndOnTinyData(Path lesson) throws IOException {
        assertThat(LessonRun.of(COURSE, lesson, OptionalInt.of(NotebookSession.TRIAL_ROWS))
                        .failure())
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void isStoredWithOutputsThatNameNoFolderOfAMachine(Path lesson) throws IOException {
        List<Notebook.Cell> code = Notebook.read(lesson).cells().stream()
                .filter(Notebook.Cell::isCode)
                .toList();
        assertThat(code).allMatch(cell -> cell.json().path("execution_count").isInt(), "has been run");
        assertThat(code.stream()
                        .map(cell -> cell.json().path("outputs").toString())
                        .collect(Collectors.joining()))
                .contains("<table")
                .doesNotContain("\"output_type\":\"error\"")
                .doesNotContainPattern(
                        "(?<![\\w/+])(/(tmp|home|root|Users|var|private)/|[A-Z]:\\\\\\\\)|scanlab-lesson-");
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void hasThePartsOfALesson(Path lesson) throws IOException {
        assertThat(Notebook.read(lesson).cells().stream()
                        .map(Notebook.Cell::source)
                        .collect(Collectors.joining()))
                .contains("**Predict", "pandas", "Polars", "## Exercises", "= rows(");
    }
}

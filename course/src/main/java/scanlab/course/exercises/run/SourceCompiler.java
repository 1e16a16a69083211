package scanlab.course.exercises.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import scanlab.benchmarks.outside.Javac;

/** Compiles source text against scanlab and its libraries, and against no other source file. */
public final class SourceCompiler {
    private static final int MOST_ERRORS = 3;

    /** The same language on every JDK, so that what passes for a student passes for the instructor. */
    private static final List<String> OPTIONS = List.of("--release", "17", "-proc:none", "-g");

    private SourceCompiler() {}

    /**
     * @param sources the text of each file, by a path such as {@code lesson07/MergeMeans.java}
     * @return the first errors, or nothing if the classes were written
     */
    public static Optional<String> compile(Map<String, String> sources, Path classes) throws IOException {
        List<Javac.Source> units = sources.entrySet().stream()
                .map(source -> new Javac.Source(Path.of(source.getKey()), source.getValue()))
                .toList();
        return Javac.errorsOf(units, classes, OPTIONS).stream()
                .limit(MOST_ERRORS)
                .reduce((first, next) -> first + "\n" + next);
    }
}

package scanlab.course.exercises.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import scanlab.engine.error.ScanlabException;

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
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new ScanlabException("This Java has no compiler. Run scanlab on a JDK to check exercises.");
        }
        List<Text> units = sources.entrySet().stream()
                .map(source -> new Text(source.getKey(), source.getValue()))
                .toList();
        DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(problems, Locale.ROOT, UTF_8)) {
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(Files.createDirectories(classes)));
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            if (compiler.getTask(Writer.nullWriter(), files, problems, OPTIONS, null, units)
                    .call()) {
                return Optional.empty();
            }
        } catch (IllegalStateException | StackOverflowError crash) {
            // The compiler itself gave up, as on an expression thousands of levels deep. It has no error to show.
        }
        String errors = problems.getDiagnostics().stream()
                .filter(problem -> problem.getKind() == Diagnostic.Kind.ERROR)
                .limit(MOST_ERRORS)
                .map(SourceCompiler::describe)
                .collect(Collectors.joining("\n"));
        return Optional.of(errors.isEmpty() ? "The compiler gave up on it." : errors);
    }

    private static String describe(Diagnostic<? extends JavaFileObject> problem) {
        String message = problem.getMessage(Locale.ROOT);
        if (!(problem.getSource() instanceof Text source) || problem.getLineNumber() < 1) {
            return message;
        }
        String line = source.text
                .lines()
                .skip(problem.getLineNumber() - 1)
                .findFirst()
                .orElse("");
        return source.getName().substring(1) + ", line " + problem.getLineNumber() + ": " + message + "\n    "
                + line.strip();
    }

    private static final class Text extends SimpleJavaFileObject {
        private final String text;

        Text(String path, String text) {
            super(URI.create("text:/" + path), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }
}

package scanlab.benchmarks.outside;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import scanlab.engine.error.ScanlabException;

/** Compiles a user's source against scanlab and its libraries. This is no sandbox: the code will run as the user. */
public final class Javac {
    /** The text of one source file. */
    public static final class Source extends SimpleJavaFileObject {
        private final Path path;
        private final String text;

        public Source(Path path, String text) {
            super(URI.create("text:/" + URLEncoder.encode(String.valueOf(path.getFileName()), UTF_8)), Kind.SOURCE);
            this.path = path;
            this.text = text;
        }

        public static Source read(Path file) throws IOException {
            if (!Files.isRegularFile(file) || !file.toString().endsWith(".java")) {
                throw new ScanlabException("There is no Java source file " + file + ". Name a FILE.java.");
            }
            // Some editors start a file with a byte-order mark, which javac does not take.
            return new Source(file, new String(Files.readAllBytes(file), UTF_8).replaceFirst("^\uFEFF", ""));
        }

        /** The same in a package, unless it has one. Its lines keep their numbers. */
        public Source inPackage(String name) {
            boolean hasPackage = text.lines().anyMatch(line -> line.matches("\\s*package\\s+\\S+\\s*;.*"));
            return hasPackage ? this : new Source(path, "package " + name + "; " + text);
        }

        public boolean mentions(String words) {
            return text.contains(words);
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }

    private Javac() {}

    /** Writes the classes into a folder, or throws the first error with its file and line. */
    public static void compile(List<Source> sources, Path classes, List<String> options) throws IOException {
        List<String> errors = errorsOf(
                sources,
                classes,
                Stream.concat(options.stream(), Stream.of("--add-modules=jdk.incubator.vector"))
                        .toList());
        if (!errors.isEmpty()) {
            throw new ScanlabException(errors.get(0));
        }
    }

    /** Compiles against no other source file. Each error names its file, and shows its line. */
    public static List<String> errorsOf(List<Source> sources, Path classes, List<String> options) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new ScanlabException("This Java has no compiler. Run scanlab on a JDK to use your own code.");
        }

        DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(problems, Locale.ROOT, UTF_8)) {
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(Files.createDirectories(classes)));
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            var unused = compiler.getTask(Writer.nullWriter(), files, problems, options, null, sources)
                    .call();
        } catch (IllegalStateException | StackOverflowError crash) {
            // As on an expression thousands of levels deep.
            return List.of("The compiler gave up on it.");
        }
        return problems.getDiagnostics().stream()
                .filter(problem -> problem.getKind() == Diagnostic.Kind.ERROR)
                .map(Javac::describe)
                .toList();
    }

    private static String describe(Diagnostic<? extends JavaFileObject> problem) {
        String message = problem.getMessage(Locale.ROOT);
        if (!(problem.getSource() instanceof Source source) || problem.getLineNumber() < 1) {
            return message;
        }
        String line = source.text
                .lines()
                .skip(problem.getLineNumber() - 1)
                .findFirst()
                .orElse("");
        return source.path + ", line " + problem.getLineNumber() + ": " + message + "\n    " + line.strip();
    }
}

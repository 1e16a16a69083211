package scanlab.benchmarks.guest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import scanlab.benchmarks.contenders.Contenders;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.host.Jvm;
import scanlab.engine.error.ScanlabException;

/** Compiles one source file against scanlab and its libraries. This is no sandbox: the code runs as the user. */
public final class Guest {
    private Guest() {}

    /** @param forks the Java that must be able to load the classes too */
    public static Contender compile(Path source, Jvm forks) throws IOException {
        if (!Files.isRegularFile(source) || !source.toString().endsWith(".java")) {
            throw new ScanlabException("There is no Java source file " + source + ". Give --contender a FILE.java.");
        }
        Path classes = Files.createTempDirectory("scanlab-guest-");
        List<String> names = new ArrayList<>();
        try {
            runCompiler(source, classes, forks);
        } finally {
            try (Stream<Path> files = Files.walk(classes)) {
                files.forEach(file -> {
                    file.toFile().deleteOnExit();
                    names.add(classes.relativize(file).toString().replace(File.separatorChar, '.'));
                });
            }
        }
        Contender guest = instantiate(source, classes, names);
        if (guest.name().isBlank() || Contenders.names().contains(guest.name())) {
            throw new ScanlabException(
                    source + " calls its contender \"" + guest.name() + "\". Give it a name of its own.");
        }
        return guest;
    }

    private static void runCompiler(Path source, Path classes, Jvm forks) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new ScanlabException("This Java has no compiler. Run scanlab on a JDK to use --contender.");
        }
        DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
        List<String> options =
                new ArrayList<>(List.of("-d", classes.toString(), "-proc:none", "--add-modules=jdk.incubator.vector"));
        if (forks.feature() < Runtime.version().feature()) {
            options.addAll(List.of("--release", Integer.toString(forks.feature())));
        }
        try (StandardJavaFileManager files = compiler.getStandardFileManager(problems, Locale.ROOT, UTF_8)) {
            var unused = compiler.getTask(null, files, problems, options, null, files.getJavaFileObjects(source))
                    .call();
        }
        for (Diagnostic<? extends JavaFileObject> problem : problems.getDiagnostics()) {
            if (problem.getKind() == Diagnostic.Kind.ERROR) {
                throw new ScanlabException(
                        source + ", line " + problem.getLineNumber() + ": " + problem.getMessage(Locale.ROOT));
            }
        }
    }

    private static Contender instantiate(Path source, Path classes, List<String> fileNames) throws IOException {
        ClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, Guest.class.getClassLoader());
        try {
            for (String fileName : fileNames) {
                if (fileName.endsWith(".class") && !fileName.contains("$")) {
                    Class<?> type = Class.forName(fileName.replaceFirst("\\.class$", ""), false, loader);
                    if (Contender.class.isAssignableFrom(type) && Modifier.isPublic(type.getModifiers())) {
                        return type.asSubclass(Contender.class).getConstructor().newInstance();
                    }
                }
            }
        } catch (ReflectiveOperationException e) {
            throw new ScanlabException(
                    "The contender in " + source + " needs a public constructor that takes nothing and" + " succeeds: "
                            + Objects.requireNonNullElse(e.getCause(), e),
                    e);
        }
        throw new ScanlabException(source + " has no public class that implements " + Contender.class.getName() + ".");
    }
}

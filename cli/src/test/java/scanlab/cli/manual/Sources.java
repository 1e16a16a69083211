package scanlab.cli.manual;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The project's Java files. */
final class Sources {
    static final List<String> MODULES = Page.find(
                    "<module>(.*)</module>",
                    Page.read(Page.ROOT.resolve("pom.xml")).text())
            .toList();

    private static final Map<Path, String> TEXTS = readAll();

    private Sources() {}

    static Stream<Path> files() {
        return TEXTS.keySet().stream();
    }

    static List<String> textsOf(String simpleName) {
        return named(simpleName).map(TEXTS::get).toList();
    }

    static boolean mention(String word) {
        Pattern whole = Pattern.compile("(?<![\\w-])" + Pattern.quote(word) + "(?![\\w-])");
        return TEXTS.values().stream()
                .anyMatch(text -> text.contains(word) && whole.matcher(text).find());
    }

    /** The full name of a public class. Of two with one name, the shorter: a page imports the other itself. */
    static Optional<String> publicClass(String simpleName) {
        return named(simpleName)
                .filter(file -> file.toString().matches(".*src.main.java.*"))
                .map(TEXTS::get)
                .filter(text -> text.contains("\npublic "))
                .flatMap(text -> Page.find("(?m)^package (.*);", text))
                .map(packageName -> packageName + "." + simpleName)
                .min(Comparator.comparing(String::length));
    }

    static String textOf(Path file) {
        return Objects.requireNonNull(TEXTS.get(file), () -> "There is no " + file);
    }

    private static Stream<Path> named(String simpleName) {
        return files().filter(file -> file.endsWith(simpleName + ".java"));
    }

    private static Map<Path, String> readAll() {
        Map<Path, String> texts = new LinkedHashMap<>();
        for (String module : MODULES) {
            try (Stream<Path> files = Files.walk(Page.ROOT.resolve(module).resolve("src"))) {
                for (Path file : files.sorted().toList()) {
                    // That test names things that do not exist, to see that they are found out.
                    if (file.toString().endsWith(".java") && !file.endsWith("ManualFaultsTest.java")) {
                        texts.put(file, Files.readString(file));
                    }
                }
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
        return texts;
    }
}

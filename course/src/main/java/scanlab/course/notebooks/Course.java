package scanlab.course.notebooks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import scanlab.engine.error.ScanlabException;

/**
 * The files of the course.
 *
 * @param home a checkout, or an unpacked distribution
 */
public record Course(Path home) {
    private static final String EXTENSION = ".ipynb";

    public Course {
        home = home.toAbsolutePath().normalize();
    }

    /** The one that the launcher names. */
    public static Course installed() {
        return new Course(Path.of(System.getProperty("scanlab.home", "")));
    }

    public Path notebooks() {
        Path folder = home.resolve("notebooks");
        if (!Files.isDirectory(folder)) {
            throw new ScanlabException("There is no " + folder + ". Restore it from the checkout or the zip.");
        }
        return folder;
    }

    /** In order. A student's copy, such as {@code 07-chunks-Copy1}, has a capital in its name and is not one. */
    public List<Path> lessons() throws IOException {
        try (Stream<Path> files = Files.list(notebooks())) {
            return files.filter(file -> file.getFileName().toString().matches("\\d\\d-[a-z-]+\\" + EXTENSION))
                    .sorted()
                    .toList();
        }
    }

    /** The notebooks that a word on the command line means: a lesson's number or name, a file, or {@code all}. */
    public List<Path> find(String word) throws IOException {
        if (word.endsWith(EXTENSION) && Files.isRegularFile(Path.of(word))) {
            return List.of(Path.of(word));
        }
        List<Path> lessons = lessons();
        String number = (word.length() == 1 ? "0" : "") + word + "-";
        List<Path> found = lessons.stream()
                .filter(file -> word.equals("all")
                        || nameOf(file).startsWith(number)
                        || nameOf(file).equals(word))
                .toList();
        if (found.isEmpty()) {
            throw new ScanlabException("There is no lesson \"" + word + "\". Give a number from 1 to " + lessons.size()
                    + ", all, or the path of a " + EXTENSION + " file.");
        }
        return found;
    }

    public static String nameOf(Path notebook) {
        String name = notebook.getFileName().toString();
        return name.substring(0, name.length() - EXTENSION.length());
    }

    /**
     * A lesson's page as it came with scanlab. A report is made to be shared, so it never takes the notebook, in which a
     * student may have opened files of their own.
     */
    public Optional<String> shippedPage(String lesson) {
        try {
            return Optional.of(Files.readString(referenceResults().resolve("lessons/" + lesson + ".html")));
        } catch (IOException missing) {
            return Optional.empty();
        }
    }

    Path referenceResults() {
        return home.resolve("results").resolve("reference");
    }

    /** The source of one of scanlab's classes, from below its imports. */
    String sourceOf(Class<?> type) throws IOException {
        String name = type.getNestHost().getName();
        Path file = Stream.of("benchmarks", "engine/core", "engine/formats", "engine/api", "datagen", "course")
                .map(module -> home.resolve(module + "/src/main/java/" + name.replace('.', '/') + ".java"))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new ScanlabException("The source of " + name + " does not come with scanlab."));
        return Files.readString(file).replaceAll("(?m)^(package|import) .*", "").strip();
    }
}

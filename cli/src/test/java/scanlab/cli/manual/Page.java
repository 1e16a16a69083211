package scanlab.cli.manual;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Markdown page of the manual, cut into the parts that can be checked. */
record Page(Path file, String text) {
    /** Tests run in their module's folder. */
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    private static final Pattern FENCE = Pattern.compile("(?ms)(?:^<!-- in (\\S+) -->\\n)?^ *```(\\w*)\\n(.*?)^ *```$");

    /** A fenced block. {@code host} is the source file named by a comment above it: {@code <!-- in PATH -->}. */
    record Block(String language, String code, Optional<String> host) {}

    static Page read(Path file) {
        try {
            return new Page(file, Files.readString(file));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static List<Page> manual() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(ROOT.resolve("README.md")), docs.sorted())
                    .filter(file -> file.toString().endsWith(".md"))
                    .map(Page::read)
                    .toList();
        }
    }

    List<Block> blocks(String... languages) {
        return FENCE.matcher(text)
                .results()
                .map(fence -> new Block(fence.group(2), fence.group(3), Optional.ofNullable(fence.group(1))))
                .filter(block -> List.of(languages).contains(block.language()))
                .toList();
    }

    /** What stands in backticks. */
    Stream<String> codeSpans() {
        return find("`([^`]+)`", prose());
    }

    /** The targets of links and images, but for those that lead to another site. */
    Stream<String> links() {
        return find("]\\(([^)\\s]+)\\)", prose().replaceAll("`[^`]+`", "")).filter(link -> !link.contains(":"));
    }

    /** The names that GitHub gives to the headings. */
    Stream<String> anchors() {
        return find("(?m)^#+ (.*)", prose())
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'));
    }

    private String prose() {
        return FENCE.matcher(text).replaceAll("");
    }

    static Stream<String> find(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1));
    }

    @Override
    public String toString() {
        return file.getFileName().toString();
    }
}

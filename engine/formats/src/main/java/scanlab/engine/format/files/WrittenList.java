package scanlab.engine.format.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The hidden file in which a folder lists what scanlab wrote there, one line a file. Whatever goes wrong with it errs on
 * the safe side: a line that is damaged or lost only makes its file look like the user's.
 */
final class WrittenList {
    static final String FILE_NAME = ".scanlab.written";
    static final String NO_STAMP = "-";

    private static final String HEADING = "# What scanlab wrote here: name, purpose, length:CRC-32C, time stamps.\n";
    private static final Pattern LINE = Pattern.compile("([^\\s#]+) (\\S*) (\\d+:\\p{XDigit}{8}) (\\S+)");

    /** @param stamp what the file system said of the file when it last had this fingerprint, or {@link #NO_STAMP} */
    record Entry(String name, String purpose, String fingerprint, String stamp) {}

    private WrittenList() {}

    static List<Entry> read(Path folder) throws IOException {
        Path list = folder.resolve(FILE_NAME);
        List<Entry> entries = new ArrayList<>();
        if (Files.isRegularFile(list)) {
            for (String line :
                    new String(Files.readAllBytes(list), UTF_8).lines().toList()) {
                Matcher parts = LINE.matcher(line);
                try {
                    if (parts.matches()) {
                        entries.add(new Entry(
                                URLDecoder.decode(parts.group(1), UTF_8),
                                URLDecoder.decode(parts.group(2), UTF_8),
                                parts.group(3),
                                parts.group(4)));
                    }
                } catch (IllegalArgumentException damaged) {
                    // Left out, like any other line that is not an entry.
                }
            }
        }
        return entries;
    }

    /** What the list of a file's folder says of that file. */
    static List<Entry> about(Path file) throws IOException {
        return read(folderOf(file)).stream()
                .filter(entry -> entry.name().equals(nameOf(file)))
                .toList();
    }

    /** Makes these the only entries about a file. */
    static synchronized void put(Path file, List<Entry> replacements) throws IOException {
        Path list = folderOf(file).resolve(FILE_NAME);
        List<Entry> before = read(folderOf(file));
        List<Entry> after = new ArrayList<>(before);
        after.removeIf(entry -> entry.name().equals(nameOf(file)));
        after.addAll(replacements);
        String lines = format(after);
        if (lines.equals(format(before))) {
            return;
        }
        if (after.isEmpty()) {
            Files.deleteIfExists(list);
            return;
        }
        try (PendingFile pending = PendingFile.create(list)) {
            pending.stream().write((HEADING + lines).getBytes(UTF_8));
            pending.commit();
        }
    }

    static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    static Path folderOf(Path file) {
        return requireNonNull(file.toAbsolutePath().getParent());
    }

    /** Sorted, so that the same files give the same list under version control. */
    private static String format(List<Entry> entries) {
        return entries.stream()
                .map(entry -> URLEncoder.encode(entry.name(), UTF_8) + " " + URLEncoder.encode(entry.purpose(), UTF_8)
                        + " " + entry.fingerprint() + " " + entry.stamp() + "\n")
                .distinct()
                .sorted()
                .collect(Collectors.joining());
    }
}

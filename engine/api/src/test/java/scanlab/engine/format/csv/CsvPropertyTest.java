package scanlab.engine.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.Utf8Check;
import scanlab.engine.format.csv.scan.ByteMasks;

/** Seeded random files, read in tiny blocks so that every kind of byte meets a block's edge. */
class CsvPropertyTest extends CsvFiles {
    private static final List<String> MORSELS = List.of(
            "a", "word", "7", "1,2,3\n", " ", "\"", "\"\"", "\n", "\r\n", "\r", ",", ";", "\t", "é", "ঢাকা", "😀");
    private static final List<String> LINE_ENDS = List.of("\n", "\r\n", "\r");

    @Test
    void rowsAreThoseThatFastCsvReads() {
        for (int seed = 0; seed < 400; seed++) {
            Random random = new Random(seed);
            char separator = ",;\t|".charAt(random.nextInt(4));
            String text = randomFile(random, separator);
            List<List<String>> expected = CsvReader.builder().fieldSeparator(separator).ofCsvRecord(text).stream()
                    .skip(1)
                    .map(CsvRecord::getFields)
                    .toList();
            Path path = write(seed % 5 == 0 ? "t.csv.gz" : "t.csv", text.getBytes(UTF_8));
            ReadOptions options = DEFAULT.withSeparator(separator)
                    .withAllText(true)
                    .withSkipAbove(0)
                    .withSkipBelow(0);
            CsvSource source = CsvSource.open(path, options, 1 + random.nextInt(1 << (3 + random.nextInt(8))));
            List<List<String>> found = Reading.of(source, 1 + random.nextInt(3), 1 + random.nextInt(20)).rows().stream()
                    .map(row -> row.stream()
                            .map(value -> value == null ? "" : (String) value)
                            .toList())
                    .toList();
            assertThat(found).as("seed %d", seed).isEqualTo(expected);
        }
    }

    private static String randomFile(Random random, char separator) {
        int columns = 1 + random.nextInt(6);
        boolean isRegular = random.nextInt(3) > 0;
        int longestField = random.nextInt(20) == 0 ? 400 : 4;
        String lineEnd = LINE_ENDS.get(random.nextInt(3));
        StringBuilder text = new StringBuilder(IntStream.range(0, columns)
                .mapToObj(column -> "c" + column)
                .collect(Collectors.joining("" + separator)));
        for (int row = random.nextInt(longestField > 4 ? 8 : 120); row > 0; row--) {
            text.append(isRegular ? lineEnd : LINE_ENDS.get(random.nextInt(3)).repeat(1 + random.nextInt(2)));
            for (int column = 0; column < columns; column++) {
                String value = random.ints(random.nextInt(longestField), 0, MORSELS.size())
                        .mapToObj(MORSELS::get)
                        .collect(Collectors.joining());
                boolean isSafeBare = value.matches(isRegular ? "[^\\s\",;]*" : "([^\\s\",;][^\\s,;]*)?")
                        && (column > 0 || !value.isEmpty());
                text.append(column == 0 ? "" : separator)
                        .append(isSafeBare ? value : '"' + value.replace("\"", "\"\"") + '"');
            }
        }
        return random.nextBoolean() ? text + lineEnd : text.toString();
    }

    @Test
    void utf8IsWhatTheJdkTakesForUtf8() {
        Random random = new Random(2);
        byte[] edges = HexFormat.of().parseHex("007f808f909fa0bfc0c1c2dfe0e1ecedeeeff0f1f3f4f5ff");
        for (int round = 0; round < 100_000; round++) {
            byte[] bytes = new byte[2 * ByteMasks.CHUNK + 3];
            int start = random.nextBoolean() ? ByteMasks.CHUNK - random.nextInt(5) : bytes.length - 4;
            for (int at = start + random.nextInt(4); at >= start; at--) {
                bytes[at] = edges[random.nextInt(at == start ? edges.length : 9)];
            }
            boolean survives = Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes);
            assertThat(Utf8Check.findFault(bytes, 0, bytes.length) < 0).isEqualTo(survives);
        }
    }
}

package scanlab.engine.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.ReadOptions;

/**
 * Damages files at random. Each must be refused with a message or read, and read alike whatever the block size and
 * whether its types are from a sample or from the whole file. {@code -Dfuzz.seconds=600} runs it for longer, and {@code -Dfuzz.seed} starts
 * elsewhere.
 */
class CsvFuzzTest extends CsvFiles {
    private static final int SHORT_RUN_FILES = 500;
    private static final List<String> VALUES = List.of(
            "1",
            "-25",
            "12.50",
            "\"1,5\"",
            "2024-01-31",
            "31/01/2024",
            "2024-01-31 10:15:00",
            "true",
            "",
            "word",
            "\"a,\"\"b\"\"\nc\"",
            "ঢাকা",
            "1e3",
            "0.1234567890123456789",
            "999999999999999999",
            "2024-01-31T10:15:00+06:00",
            "9:30",
            "t",
            "1.10",
            "\"$1,250.50\"",
            "NA");
    private static final List<String> DAMAGE = List.of(
            ",", ";", "\"", "\"\"", "\n", "\r", "\r\n", " ", "\t", "0", "9", ".", "-", "e", "$", "\0", "é", "Total");

    private int filesRead;

    @Test
    void noFileCrashesHangsOrDependsOnHowItIsRead() {
        long seconds = Long.getLong("fuzz.seconds", 0);
        long end = System.nanoTime() + seconds * 1_000_000_000;
        long first = Long.getLong("fuzz.seed", 0);
        for (long seed = first; seed < first + SHORT_RUN_FILES || System.nanoTime() < end; seed++) {
            long current = seed;
            Assertions.assertTimeoutPreemptively(
                    Duration.ofMinutes(1),
                    () -> Assertions.assertDoesNotThrow(() -> check(new Random(current)), "seed " + current),
                    "seed " + seed);
        }
        assertThat(filesRead).isGreaterThan(SHORT_RUN_FILES / 5);
    }

    @Test
    void aLateFractionAmongLongIdsGivesTheTypeOfTheWholeFile() {
        Path path = write("t.csv", ("a\n" + "12345678901234567890\n".repeat(50) + "1.5\n").getBytes(UTF_8));

        assertThat(Reading.of(CsvSource.open(path, DEFAULT, 64), 1, 5).schema().types())
                .containsExactly(DataType.decimal(38, 1));
    }

    private void check(Random random) {
        Path path = write(random.nextInt(8) == 0 ? "t.csv.gz" : "t.csv", damagedFile(random));
        ReadOptions options = DEFAULT.withNoHeader(random.nextInt(10) == 0)
                .withNullWords(random.nextInt(4) == 0 ? List.of("NA", "1") : List.of())
                .withKeepAllDigits(random.nextInt(4) == 0)
                .withSkipAbove(random.nextInt(4) == 0 ? random.nextInt(2) : null)
                // Whether a last row is checked against the sums may depend on the rows that share its block.
                .withSkipBelow(0);
        int blockBytes = 8 + random.nextInt(300);
        int threads = 1 + random.nextInt(3);
        Object inferred =
                outcome(() -> Reading.once(CsvSource.open(path, options).withSettledTypes(1), 1, Batch.MAX_ROWS));
        Object fromSample = outcome(() -> Reading.of(CsvSource.open(path, options, blockBytes), threads, 5));
        // A sample may succeed where a late value elsewhere in the file raises a doubt; it never differs or fails
        // alone.
        if (!inferred.equals("refused")) {
            assertThat(fromSample).isEqualTo(inferred);
            filesRead++;
        }
        outcome(() ->
                Reading.of(CsvSource.open(path, options.withSkipBelow(threads == 1 ? 1 : null), blockBytes), 1, 5));
    }

    private static Object outcome(Supplier<Reading> read) {
        try {
            Reading reading = read.get();
            return List.of(reading.schema().types(), reading.rows());
        } catch (ScanlabException e) {
            assertThat(e).hasMessageContaining("t.csv");
            return "refused";
        }
    }

    private static byte[] damagedFile(Random random) {
        int[] usual = random.ints(1 + random.nextInt(5), 0, VALUES.size()).toArray();
        String lineEnd = List.of("\n", "\n", "\r\n", "\r", ",\n").get(random.nextInt(5));
        StringBuilder text = new StringBuilder("a,b,c,d,e".substring(0, 2 * usual.length - 1));
        for (int row = random.nextInt(100); row > 0; row--) {
            text.append(lineEnd)
                    .append(Arrays.stream(usual)
                            .mapToObj(value ->
                                    VALUES.get(random.nextInt(150) == 0 ? random.nextInt(VALUES.size()) : value))
                            .collect(Collectors.joining(",")));
        }
        for (int cuts = random.nextInt(4); cuts > 0; cuts--) {
            int at = random.nextInt(text.length() + 1);
            text.replace(at, at + random.nextInt(2), DAMAGE.get(random.nextInt(DAMAGE.size())));
        }
        byte[] bytes = text.toString().getBytes(UTF_8);
        if (random.nextInt(10) == 0) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }
        return bytes;
    }
}

package scanlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands inspect, convert and verify. */
class FileToolsTest {
    private record Outcome(int exitCode, String out, String err) {}

    @TempDir
    Path folder;

    /** Words with a dot are files in the folder. */
    private Outcome run(String command) {
        String[] args = Stream.of(command.split(" ", -1))
                .map(word -> word.contains(".") ? folder.resolve(word).toString() : word)
                .toArray(String[]::new);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        return new Outcome(Main.run(out, err, args), out.toString(UTF_8), err.toString(UTF_8));
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    @Test
    void convertsAndVerifiesWithReadingOptions() throws IOException {
        write("in.csv", "id;price;note\n1;12,50;NA\n2;3;x\n");
        assertThat(run("convert in.csv out.parquet --null NA --codec zstd").out())
                .contains("2 rows", ", verified");
        assertThat(run("verify in.csv out.parquet --null NA").out())
                .contains("15.50", "hold the same values in 2 rows");
        assertThat(run("verify out.parquet in.csv --null NA").exitCode()).isZero();
        Outcome differs = run("verify in.csv out.parquet");
        assertThat(differs.exitCode()).isOne();
        assertThat(differs.out()).contains("\"note\" first differs in row 1: \"NA\" against NULL");
        assertThat(run("convert out.parquet out.jsonl --columns price --sort-by id:desc")
                        .err())
                .contains("Left behind: \"id\", \"note\"");
        assertThat(folder.resolve("out.jsonl")).hasContent("{\"price\":3.00}\n{\"price\":12.50}");
    }

    @Test
    void aWrittenSchemaKeepsTextThroughCsv() throws IOException {
        write("in.json", "[{\"code\":\"1.5\"},{\"code\":\"2.25\"}]");
        assertThat(run("convert in.json out.csv").err()).contains("--write-schema");
        assertThat(run("inspect in.json --write-schema types.json").out())
                .contains("2 rows, 1 column", "a JSON array", "It fits")
                .containsPattern("code +VARCHAR +0 +2 +1.5 +2.25");
        run("convert out.csv back.jsonl --schema types.json");
        assertThat(folder.resolve("back.jsonl")).hasContent("{\"code\":\"1.5\"}\n{\"code\":\"2.25\"}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            convert in.csv out.txt                        | does not say what to write
            convert in.csv out.csv --codec zstd           | for Parquet
            convert in.csv no/out.csv                     | folder does not exist
            convert in.csv out.csv --sort-by idd          | "id"
            convert in.csv out.csv --block-size 0         | at least 1 row
            convert gone.csv out.csv                      | no file
            verify in.csv in.csv --columns idd            | "id"
            inspect in.csv --write-schema in.csv --force  | input file itself
            """)
    void badUsageGetsOneMessage(String command, String words) throws IOException {
        write("in.csv", "id,name\n1,a\n");
        Outcome outcome = run(command);
        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.err()).hasLineCount(1).contains(words);
        assertThat(folder.toFile().list()).containsExactly("in.csv");
    }

    @Test
    void damagedParquetIsBadInput() throws IOException {
        write("in.csv", "id,name\n" + "1,a\n2,b\n".repeat(100));
        run("convert in.csv good.parquet");
        assertThat(run("inspect good.parquet").out()).contains("one row group", "SNAPPY");
        byte[] bytes = Files.readAllBytes(folder.resolve("good.parquet"));
        Files.write(folder.resolve("short.parquet"), Arrays.copyOf(bytes, bytes.length - 9));
        bytes[30] ^= 1;
        Files.write(folder.resolve("flipped.parquet"), bytes);
        for (String file : List.of("short.parquet", "flipped.parquet")) {
            for (String command : List.of("inspect " + file, "verify in.csv " + file, "convert " + file + " out.csv")) {
                Outcome outcome = run(command);
                assertThat(outcome.exitCode()).as(command).isEqualTo(2);
                assertThat(outcome.err()).contains(file);
            }
        }
        assertThat(folder.resolve("out.csv")).doesNotExist();
    }
}

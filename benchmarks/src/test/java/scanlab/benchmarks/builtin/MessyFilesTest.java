package scanlab.benchmarks.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.format.ReadOptions;

/** One small table as people really save it. The row loop reads every form; a library is right or refuses. */
class MessyFilesTest {
    private static final String SQL = "SELECT shop, count(*), sum(price) FROM t GROUP BY shop ORDER BY shop";
    private static final String CLEAN = "shop,price\n#a,1.50\nNA,2.25\n#a,3.00\n";
    private static final List<String> RIGHT = List.of("#a|2|4.50", "NA|1|2.25");

    @TempDir
    Path folder;

    static Stream<Arguments> forms() {
        ReadOptions none = ReadOptions.DEFAULT;
        return Stream.of(
                form(CLEAN, none, "duckdb", "tablesaw"),
                form("\uFEFF" + CLEAN.replace("\n", "\r\n"), none, "duckdb", "tablesaw"),
                form(CLEAN.replace('\n', '\r'), none, "duckdb"),
                form(CLEAN.replaceFirst("\n", "\r\n"), none),
                form(CLEAN.replace(',', '\t'), none, "duckdb", "tablesaw"),
                form(CLEAN.replace(',', ';').replace('.', ','), none, "duckdb"),
                form(CLEAN.replace(",", " , "), none),
                form(CLEAN.replace("NA,", " \"NA\" ,"), none),
                form(CLEAN.replace("NA,", " \"NA\" ,").replace(',', '\t'), none),
                form("\n" + CLEAN.replace("NA", "\n,\n  \nNA"), none),
                form(CLEAN.replace("\n", ",\n"), none, "duckdb", "tablesaw"),
                form(CLEAN.replaceAll("[^,\n]+", "\"$0\"") + "\"\",\"\"\n", none),
                form(CLEAN.replace("2.25", "225e-2"), none),
                form(
                        "Sales, \"2024\n" + CLEAN + "Total,6.75\n",
                        none.withSkipAbove(1).withSkipBelow(1)),
                form(CLEAN.replace("2.25", "$2.25"), none.withCurrency("$")));
    }

    private static Arguments form(String text, ReadOptions options, String... librariesThatMustAnswer) {
        return Arguments.of(text, options, List.of(librariesThatMustAnswer));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void rightOrRefused(String text, ReadOptions options, List<String> mustAnswer) throws Exception {
        Task task = Asking.task(Files.writeString(folder.resolve("t.csv"), text), SQL, options);
        assertThat(Asking.lines("row-loop", task)).isEqualTo(RIGHT);
        for (String library : List.of("duckdb", "tablesaw")) {
            try {
                assertThat(Asking.lines(library, task)).as(library).isEqualTo(RIGHT);
            } catch (UnsupportedException refusal) {
                assertThat(mustAnswer).as(refusal.getMessage()).doesNotContain(library);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"row-loop", "duckdb", "tablesaw"})
    void gzipAndUtf16(String contender) throws Exception {
        Path zipped = folder.resolve("T.CSV.GZ");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(zipped))) {
            out.write(CLEAN.getBytes(UTF_8));
        }
        Path wide = Files.writeString(folder.resolve("wide.txt"), "\uFEFF" + CLEAN, StandardCharsets.UTF_16LE);
        assertThat(Asking.lines(contender, Asking.task(zipped, SQL))).isEqualTo(RIGHT);
        assertThat(Asking.lines(contender, Asking.task(wide, SQL))).isEqualTo(RIGHT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"row-loop", "duckdb"})
    void aColumnWithNoValuesIsNullOfAnyType(String contender) throws Exception {
        Path file = Files.writeString(folder.resolve("t.csv"), "k,n\na,\nb,\n");
        String sql = "SELECT n, count(*), sum(n), max(n), sum(n * 2), avg(coalesce(n, 1)) FROM t GROUP BY n ORDER BY n";
        assertThat(Asking.lines(contender, Asking.task(file, sql))).containsExactly("NULL|2|NULL|NULL|NULL|1.0");
    }

    @Test
    void jsonIsReadRightOrRefusedWhereItIsNested() throws Exception {
        Path file = Files.writeString(folder.resolve("t.jsonl"), "{\"a\":1.5,\"b\":{\"c\":2}}\n{\"a\":2}\n");
        Task nested = Asking.task(file, "SELECT sum(\"b.c\") FROM t");
        assertThat(Asking.lines("duckdb", Asking.task(file, "SELECT sum(a) FROM t")))
                .containsExactly("3.5");
        assertThat(Asking.lines("row-loop", nested)).containsExactly("2");
        assertThatThrownBy(() -> Asking.answer("duckdb", nested)).isInstanceOf(UnsupportedException.class);
    }

    @Test
    void theRowLoopReadsRandomOddFieldsAsTheEngineDoes() throws Exception {
        List<String> fields = List.of(
                "",
                " ",
                "a",
                " a b ",
                "5\" nail",
                "a\"\"b",
                "\"\"",
                "\" a \"",
                " \"a,\nb\" ",
                "\"a\"\"\r\nb\"",
                "\ta\t",
                "#",
                "\u00a0é",
                "\u2003");
        Random random = new Random(3);
        for (int file = 0; file < 200; file++) {
            StringBuilder text = new StringBuilder("x,y\nfirst,row\n");
            for (int row = 0; row < 3; row++) {
                text.append(fields.get(random.nextInt(fields.size())))
                        .append(',')
                        .append(fields.get(random.nextInt(fields.size())));
                text.append(List.of("\n", "\r\n", "\r", "\n\n").get(random.nextInt(4)));
            }
            Task task = Asking.task(
                    Files.writeString(folder.resolve("odd.csv"), text),
                    "SELECT * FROM t",
                    ReadOptions.DEFAULT.withSkipBelow(0));
            assertThat(Asking.lines("row-loop", task)).as("%s", text).isEqualTo(Asking.lines("engine", task));
        }
    }
}

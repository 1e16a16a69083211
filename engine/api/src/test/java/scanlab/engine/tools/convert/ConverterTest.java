package scanlab.engine.tools.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static scanlab.engine.api.Scanlab.col;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import scanlab.engine.api.Scanlab;
import scanlab.engine.api.Settings;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.column.ValueText;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.files.OwnFiles;
import scanlab.engine.format.parquet.Codec;
import scanlab.engine.format.parquet.ParquetLayout;
import scanlab.engine.format.parquet.ParquetSource;
import scanlab.engine.tools.ColumnChoice;
import scanlab.engine.tools.ToolListener;
import scanlab.engine.tools.verify.Verifier;

class ConverterTest {
    private static final ConvertOptions DEFAULTS = ConvertOptions.defaults();
    private static final String AWKWARD = """
            id,code,price,exact,ratio,long_id,day,time,paid,nothing,remark
            1,007,1.50,0.12345678901234567890123,nan,123456789012345678901234567890,2024-02-29,2024-01-02 03:04:05.000006,true,,"a, ""b""
            c"
            -9223372036854775808,42,-0.01,123456789012.00000000000000000000001,1.5,1,0001-01-01,1969-12-31 23:59:59,false,,""
            ,,,,-inf,,,,,," ঢাকা 😀"
            "",,,,,,,,,,
            """;

    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Path convert(Path input, String name, ConvertOptions options) {
        Converter.convert(input, folder.resolve(name), options, new ToolListener() {
            @Override
            public void note(String sentence) {
                notes.add(sentence);
            }
        });
        return folder.resolve(name);
    }

    private Path parquetOf(String select) throws SQLException {
        Path path = folder.resolve("duck.parquet");
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duck.createStatement()) {
            statement.execute("COPY (" + select + ") TO '" + path + "'");
        }
        return path;
    }

    @ParameterizedTest
    @ValueSource(strings = {"parquet jsonl", "json parquet", "jsonl.gz csv.gz json", "csv ndjson"})
    void everyValueComesBackByteForByte(String route) throws IOException {
        Path original = file("in.csv", AWKWARD);
        Path current = original;
        for (String extension : route.split(" ", -1)) {
            current = convert(current, "step." + extension, DEFAULTS);
            assertThat(Verifier.verify(original, current).differences()).isEmpty();
        }
        assertThat(Files.readString(convert(current, "back.csv", DEFAULTS))).isEqualTo(AWKWARD);
    }

    @Test
    void aJsonStringStaysThatStringInJson() throws IOException {
        String line = "{\"at\":\"2024-03-01T10:15:00+06:00\",\"day\":\"1.2.2024\",\"opens\":\"9:30\"}\n";
        assertThat(convert(file("in.jsonl", line), "out.jsonl", DEFAULTS))
                .content()
                .isEqualTo(line);
    }

    @Test
    void saysWhenTextWouldBeReadAsSomethingElse() throws Exception {
        Path parquet = parquetOf(
                "FROM (VALUES ('1.5', '2024-01-02', 'x', '\\xFF'::BLOB), ('2.25', NULL, '1', NULL)) t(n, d, w, b)");
        Path csv = convert(parquet, "out.csv", DEFAULTS);
        assertThat(csv).content().isEqualTo("n,d,w,b\n1.5,2024-01-02,x,\"\\xFF\"\n2.25,,1,\n");
        assertThat(notes)
                .hasSize(2)
                .anyMatch(note -> note.startsWith("The values in \"n\", \"d\" are"))
                .anyMatch(note -> note.contains("\"b\" holds bytes"));
        assertThat(Verifier.verify(parquet, csv).differences()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "jsonl"})
    void aColumnWithNothingToShowItsTypeIsNamedAndStillVerifies(String extension) throws Exception {
        Path parquet = parquetOf("FROM (VALUES (NULL::INT, 'nan'::DOUBLE, 'x'), (NULL, '-inf', ''), (NULL, NULL, NULL))"
                + " t(nothing, odd, \" spaced \")");
        Path text = convert(parquet, "out." + extension, DEFAULTS);
        assertThat(notes).singleElement().asString().contains("\"nothing\", \"odd\" are", "--schema");
        assertThat(Verifier.verify(parquet, text).differences()).isEmpty();

        ReadOptions declared =
                ReadOptions.DEFAULT.withSchema(ParquetSource.open(parquet).schema());
        Path back = convert(text, "back.parquet", DEFAULTS.withReading(declared));
        assertThat(ParquetSource.open(back).schema()).hasToString("[nothing INTEGER, odd DOUBLE,  spaced  VARCHAR]");
        assertThat(Verifier.verify(parquet, back).differences()).isEmpty();
    }

    @Test
    void dropsNoNanosecondsOrColumnsUnasked() throws Exception {
        Path parquet = parquetOf("SELECT 1 AS id, '2024-01-02 03:04:05.123456789'::TIMESTAMP_NS AS t, [1] AS list");
        assertThatThrownBy(() -> convert(parquet, "out.csv", DEFAULTS))
                .hasMessageContainingAll("\"list\"", "--leave-out");
        ConvertOptions flat = DEFAULTS.withColumns(new ColumnChoice(List.of(), List.of("LIST")));
        assertThat(convert(parquet, "whole.csv", flat)).hasContent("id,t\n1,2024-01-02 03:04:05.123456789");
        assertThat(convert(parquet, "out.csv", flat.withCutNanoseconds(true)))
                .content()
                .isEqualTo("id,t\n1,2024-01-02 03:04:05.123456\n");
        assertThat(notes).contains("Left behind: \"list\".");
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "jsonl"})
    void theNewerTypesGoThroughTextAndCanBeQueried(String extension) throws Exception {
        Path parquet = parquetOf(
                "SELECT 19.99::FLOAT AS single, TIME '09:30:00.5' AS clock, make_timestamp_ns(1001) AS fine,"
                        + " TIMESTAMPTZ '2024-03-01 02:30:00+06' AS instant, 12345678901234567890.5::DECIMAL(38,18) AS wide, {name: 'a'} AS shop");
        Path text = convert(parquet, "out." + extension, DEFAULTS);
        assertThat(Verifier.verify(parquet, text).differences()).isEmpty();
        Path back = convert(text, "back.parquet", DEFAULTS);
        assertThat(Scanlab.read(back).rows().get(0))
                .map(ValueText::of)
                .containsExactly(
                        "19.99",
                        "09:30:00.5",
                        "1970-01-01 00:00:00.000001001",
                        "2024-02-29 20:30:00+00",
                        "12345678901234567890.500000000000000000",
                        "a");
        assertThat(notes).isEmpty();
    }

    @Test
    void saysWhenARowWouldBeTakenForATotal() throws Exception {
        Path parquet = parquetOf("FROM (VALUES ('a', 1), ('b', 2), ('Total', 3)) t(k, v)");
        Path csv = convert(parquet, "out.csv", DEFAULTS);
        assertThat(notes).singleElement().asString().contains("look like totals", "--skip-below 0");
        assertThat(Verifier.verify(parquet, csv).differences()).isEmpty();
        assertThat(Verifier.verify(csv, parquet).rows()).isEqualTo(3);
    }

    @Test
    void saysWhyAColumnOfNumbersIsWrittenAsText() throws IOException {
        convert(file("in.csv", "k,v\na,5\nb,soon\nc,7\n"), "out.parquet", DEFAULTS);
        assertThat(notes).singleElement().asString().contains("line 3", "--null 'v=soon'");
        convert(file("in.csv", "k,v\na,1e-30\nb,1e20\n"), "digits.parquet", DEFAULTS);
        assertThat(notes).last().asString().contains("text to keep every digit", "DOUBLE");
    }

    @Test
    void aValueThatTheFormatCannotHoldFailsVerification() throws Exception {
        Path parquet = parquetOf("SELECT DATE '12345-01-02' AS far");
        assertThatThrownBy(() -> convert(parquet, "out.jsonl", DEFAULTS))
                .isInstanceOf(VerificationException.class)
                .hasMessageContainingAll("out.jsonl, line 1", "\"far\"");
        assertThat(folder.toFile().list()).containsExactly("duck.parquet");
    }

    @Test
    void aBadRowLeavesTheOldFileAndNothingElse() throws IOException {
        Path input = file("in.jsonl", "{\"n\":1}\n".repeat(100_000) + "{\"n\":1.5}\n");
        Path old = file("out.csv", "old");
        ConvertOptions whole =
                DEFAULTS.withReading(ReadOptions.DEFAULT.withSchema(Schema.of(new Field("n", DataType.INT32))));
        assertThatThrownBy(() -> convert(input, "out.csv", whole)).hasMessageContaining("--force");
        assertThatThrownBy(() -> convert(input, "out.csv", whole.withForce(true)))
                .hasMessageContaining("line 100001");
        assertThat(old).hasContent("old");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("in.jsonl", "out.csv");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "only an administrator may make a symbolic link there")
    void neverReplacesItsInput() throws IOException {
        Path input = file("a.v.json", "{\"n\":1,\"v\":[1]}");
        Files.createSymbolicLink(folder.resolve("soft.csv"), input);
        Files.createLink(folder.resolve("hard.csv"), input);
        for (String name : List.of("a.v.json", "./a.v.json", "soft.csv", "hard.csv", "a.json")) {
            assertThatThrownBy(() -> convert(input, name, DEFAULTS.withForce(true)))
                    .hasMessageContaining("input file itself");
        }
    }

    @Test
    void listsGoToChildTables() throws IOException {
        Path input = file("in.jsonl", """
                {"id":7,"to":{"city":"Sylhet"},"../items":[{"sku":"a","tags":["x"]},{"sku":"b","tags":["y","z"]}]}
                {"id":8,"../items":[],"none":[]}
                {"id":9,"../items":[{"sku":"c"}]}
                """);
        assertThat(convert(input, "out.csv", DEFAULTS)).hasContent("id,to.city\n7,Sylhet\n8,\n9,");
        assertThat(folder.resolve("out._items.csv")).hasContent("parent_row,sku\n1,a\n1,b\n3,c");
        assertThat(folder.resolve("out._items.tags.csv")).hasContent("parent_row,value\n1,x\n2,y\n2,z");
        assertThat(notes).anyMatch(note -> note.startsWith("Left behind: \"none\""));
        assertThatThrownBy(() -> convert(
                        input,
                        "sorted.csv",
                        DEFAULTS.withSortBy(List.of(col("id").desc()))))
                .hasMessageContaining("sorting would change");
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "parquet"})
    void forceLeavesNoChildOfTheEarlierRows(String extension) throws IOException {
        Path lists = file("lists.jsonl", "{\"id\":1,\"items\":[{\"tags\":[5]}],\"kept\":[6]}");
        convert(lists, "out." + extension, DEFAULTS);
        convert(lists, "out.2024." + extension, DEFAULTS);
        Path users = file("out.notes." + extension, "note\nmine\n");
        convert(file("fewer.jsonl", "{\"id\":2,\"kept\":[7]}"), "out." + extension, DEFAULTS.withForce(true));
        assertThat(folder.toFile().list())
                .filteredOn(name -> name.endsWith(extension))
                .extracting(name -> name.replace("." + extension, ""))
                .containsExactlyInAnyOrder(
                        "out",
                        "out.kept",
                        "out.notes",
                        "out.2024",
                        "out.2024.items",
                        "out.2024.items.tags",
                        "out.2024.kept");
        assertThat(users).hasContent("note\nmine");
        assertThat(notes).filteredOn(note -> note.startsWith("Removed")).hasSize(2);

        convert(file("only.jsonl", "{\"kept\":[8]}"), "out." + extension, DEFAULTS.withForce(true));
        assertThat(folder.resolve("out." + extension)).doesNotExist();
    }

    @Test
    void aStaleChildThatIsNotOursToRemoveStopsTheConversion() throws IOException {
        Path output = convert(file("lists.jsonl", "{\"id\":1,\"items\":[5]}"), "out.csv", DEFAULTS);
        Path flat = file("flat.csv", "id\n2\n");
        Path moved = Files.move(output, folder.resolve("moved.csv"));
        assertThatThrownBy(() -> convert(flat, "out.csv", DEFAULTS))
                .hasMessageContainingAll("out.items.csv", "--force");
        Files.move(moved, output);
        Path child = file("out.items.csv", "parent_row,value\n1,6\n");
        assertThatThrownBy(() -> convert(flat, "out.csv", DEFAULTS.withForce(true)))
                .hasMessageContainingAll("out.items.csv", "has been changed");
        Files.delete(folder.resolve(OwnFiles.LIST_NAME));
        assertThatThrownBy(() -> convert(flat, "out.csv", DEFAULTS.withForce(true)))
                .hasMessageContainingAll("out.items.csv", "no record");
        assertThat(output).hasContent("id\n1");
        assertThat(child).hasContent("parent_row,value\n1,6");
    }

    @Test
    void sortsBeyondMemoryIntoRowGroups() throws IOException {
        Path input = file(
                "in.csv",
                IntStream.range(0, 30_000)
                        .mapToObj(row -> row * 7 % 30_000 + "\n")
                        .collect(Collectors.joining("", "n\n", "")));
        ConvertOptions options = DEFAULTS.withSortBy(List.of(col("n").desc()))
                .withSettings(Settings.defaults().withMemoryBytes(100_000).withSpillDirectory(folder))
                .withCodec(Codec.ZSTD)
                .withBlockRows(9_000)
                .withRowGroupRows(10_000);
        assertThat(ParquetSource.open(convert(input, "out.parquet", options))
                        .layout()
                        .rowGroups())
                .map(group -> group.chunks().get(0))
                .allMatch(chunk -> chunk.codec().equals("ZSTD"))
                .map(ParquetLayout.Chunk::min)
                .containsExactly(20_000L, 10_000L, 0L);
    }

    @Test
    void aTableWithNoRowsKeepsItsNamesWhereItCan() throws IOException {
        Path parquet = convert(file("in.csv", "a,b\n"), "out.parquet", DEFAULTS);
        assertThat(convert(parquet, "back.csv", DEFAULTS)).hasContent("a,b");
        assertThat(convert(parquet, "out.json", DEFAULTS)).hasContent("[\n]");
        assertThat(Scanlab.scan(convert(parquet, "out.jsonl", DEFAULTS))
                        .sql("SELECT count(*) FROM t")
                        .collect()
                        .rows())
                .containsExactly(List.of(0L));
        assertThat(notes).hasSize(2).allMatch(note -> note.contains("no rows"));
    }

    @ParameterizedTest
    @CsvSource({
        "7,007",
        "7,1.5",
        "7,99999999999999999999",
        "7,seven",
        "1.50,1.505",
        "true,maybe",
        "2024-01-31,2024-01-31 10:15:00",
        "2024-01-31 10:15:00,2024-01-31 10:15:00.000000001",
        ",7"
    })
    void aValueLongAfterTheSampleIsCopiedAsIfItCameFirst(String early, String late) throws IOException {
        String usual = "padding padding padding padding padding," + (early == null ? "" : early) + "\n";
        String odd = "late," + late + "\n";
        Path last = convert(file("last.csv", "k,v\n" + usual.repeat(120_000) + odd), "last.parquet", DEFAULTS);
        Path first = convert(
                file("first.csv", "k,v\n" + usual.repeat(10) + odd + usual.repeat(119_990)), "first.parquet", DEFAULTS);

        assertThat(Scanlab.scan(last).schema()).isEqualTo(Scanlab.scan(first).schema());
        String question = "SELECT k, v, count(*) FROM t GROUP BY 1, 2 ORDER BY 1";
        assertThat(Scanlab.scan(last).sql(question).collect().rows())
                .isEqualTo(Scanlab.scan(first).sql(question).collect().rows());
        assertThat(folder.toFile().list()).hasSize(4);
    }

    @Test
    void onlyAValueThatDoesNotFitStartsTheWorkAgain() throws IOException {
        String usual = "k,v,spare\n" + "padding padding padding padding padding,7,x\n".repeat(120_000);
        ConvertOptions options = DEFAULTS.withColumns(new ColumnChoice(List.of("k", "v"), List.of()));
        List<String> heard = new ArrayList<>();
        ToolListener listener = new ToolListener() {
            @Override
            public void begin(String activity, long rows) {
                heard.add(activity);
                if (activity.equals("verifying")) {
                    throw new ScanlabException("The disk is full.");
                }
            }

            @Override
            public void note(String sentence) {
                heard.add(sentence.substring(0, 4));
            }
        };

        for (Path input : List.of(file("fits.csv", usual), file("misfit.csv", usual + "late,seven,x\n"))) {
            assertThatThrownBy(() -> Converter.convert(input, folder.resolve("out.parquet"), options, listener))
                    .hasMessage("The disk is full.");
        }
        assertThat(heard).containsExactly("Left", "writing", "verifying", "Left", "writing", "writing", "verifying");
    }

    @Test
    void aColumnThatIsEmptyInTheSampleIsWrittenWithItsTrueType() throws IOException {
        Path input =
                file("in.csv", "k,v\n" + "padding padding padding padding padding,\n".repeat(120_000) + "late,5\n");
        Path output = convert(input, "out.csv", DEFAULTS.withColumns(new ColumnChoice(List.of("v"), List.of())));

        assertThat(Files.readString(output)).isEqualTo("v\n" + "\"\"\n".repeat(120_000) + "5\n");
    }

    @Test
    void aLateVersionAmongAmountsKeepsItsSpelling() throws IOException {
        String text = IntStream.range(0, 130_000)
                .mapToObj(row -> "a,3." + row / 10 % 2 + row % 10 + "\n")
                .collect(Collectors.joining("", "k,v\n", "a,3.1\n"));
        assertThat(Files.mismatch(convert(file("in.csv", text), "out.csv", DEFAULTS), folder.resolve("in.csv")))
                .isEqualTo(-1);
    }
}

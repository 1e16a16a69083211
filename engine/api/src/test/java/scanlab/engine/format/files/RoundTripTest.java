package scanlab.engine.format.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scanlab.engine.api.Scanlab;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.FileSource;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.TableWriter;

/** The engine's readers, given no option, find the rows that its writers were given. */
class RoundTripTest {
    private static final List<String> TEXTS = List.of(
            "",
            " ",
            " a ",
            "\u00A0a",
            "\uFEFFa",
            "\u2003a\u2003",
            "#a",
            "a;b",
            "a|b",
            "a\tb",
            "a,b",
            "\"",
            "\"\"",
            "a\r\nb",
            "\r",
            "NA",
            "ঢাকা");

    @TempDir
    Path folder;

    private void assertRoundTrip(FileFormat format, Schema schema, List<List<Object>> rows) {
        Path path = folder.resolve("table." + format.extension());
        try (PendingFile file = PendingFile.create(path);
                TableWriter writer = FileWriters.open(format, file.stream(), schema, WriteOptions.defaults(1))) {
            writer.write(Segment.ofRows(rows, schema));
            writer.finish();
            file.commit();
        }
        FileSource source = FileSources.open(path, ReadOptions.DEFAULT.withKeepAllDigits(true))
                .withSettledTypes(1);
        assertThat(source.schema().names()).isEqualTo(schema.names());
        assertThat(Scanlab.scan(source).collect().rows()).as("%s", rows.get(0)).containsExactlyElementsOf(rows);
    }

    private static List<Object> row(Object... cells) {
        return Arrays.asList(cells);
    }

    @Test
    void parquetKeepsEveryType() {
        assertRoundTrip(FileFormat.PARQUET, AwkwardTable.SCHEMA, AwkwardTable.rows(1_000));
    }

    @Test
    void csvKeepsAwkwardTextAloneAndBesideANumber() {
        Field name = new Field("name", DataType.TEXT);
        for (String text : TEXTS) {
            assertRoundTrip(FileFormat.CSV, Schema.of(name), List.of(row(text), row(text)));
            assertRoundTrip(
                    FileFormat.CSV,
                    Schema.of(new Field("n", DataType.INT64), name),
                    List.of(row(1L, text), row(null, null), row(2L, null), row(null, text), row(null, "x")));
        }
    }

    @Test
    void csvKeepsAwkwardNames() {
        for (String text : List.of("\uFEFFa", "#a", "a;b", "a|b", "a,b", "a\"b", "a\nb")) {
            assertRoundTrip(FileFormat.CSV, Schema.of(new Field(text, DataType.INT64)), List.of(row(1L), row(2L)));
        }
    }

    @Test
    void csvKeepsRowsThatAreAllNull() {
        Field number = new Field("n", DataType.INT64);
        List<Object> lone = row((Object) null);
        assertRoundTrip(FileFormat.CSV, Schema.of(number), List.of(lone, row(1L), lone));
        assertRoundTrip(
                FileFormat.CSV,
                Schema.of(new Field("name", DataType.TEXT), number),
                List.of(row(null, null), row("a", 1L), row(null, null)));
    }
}

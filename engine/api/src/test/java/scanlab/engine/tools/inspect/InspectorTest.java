package scanlab.engine.tools.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scanlab.engine.api.Scanlab;
import scanlab.engine.api.Settings;
import scanlab.engine.api.Table;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.tools.ToolListener;
import scanlab.engine.tools.convert.ConvertOptions;
import scanlab.engine.tools.convert.Converter;

class InspectorTest {
    private static final int ROWS = 70_000;

    @TempDir
    Path folder;

    private Path manyRows() throws IOException {
        return Files.writeString(
                folder.resolve("rows.csv"),
                IntStream.range(0, ROWS)
                        .mapToObj(row -> String.join(
                                ",",
                                Integer.toString(row - 5),
                                row % 10 == 0 ? "" : Integer.toString(row % 7),
                                row % 1000 + ".25",
                                row % 3 == 0 ? "" : "town" + row % 300,
                                row == 50_000
                                        ? "NAME17"
                                        : row == 60_000 ? "Cafe\u0301" : row == 9 ? "Café" : "name" + row,
                                LocalDate.ofEpochDay(row % 365).toString()))
                        .collect(Collectors.joining("\n", "id,qty,price,town,name,day\n", "\n")));
    }

    @Test
    void countsExactlyInLittleMemory() throws IOException {
        Settings tight = Settings.defaults().withMemoryBytes(2_000_000).withSpillDirectory(folder);
        Inspection found = Inspector.inspect(manyRows(), ReadOptions.DEFAULT, tight, ToolListener.NONE);
        assertThat(found.columns())
                .map(column -> column.nulls() + " " + column.distinct() + " " + column.min() + " " + column.max())
                .containsExactly(
                        "0 70000 -5 69994",
                        "7000 7 0 6",
                        "0 1000 0.25 999.25",
                        "23334 200 town1 town98",
                        "0 70000 Cafe\u0301 name9999",
                        "0 365 1970-01-01 1970-12-31");
        assertThat(found.notes())
                .singleElement()
                .asString()
                .contains("\"name\"", "how an accent is stored", "'NAME17' and 'name17' differ only by letter case");
    }

    @Test
    void memoryFiguresAreThoseOfARealTable() throws IOException {
        Path csv = manyRows();
        Path parquet = folder.resolve("rows.parquet");
        Converter.convert(csv, parquet, ConvertOptions.defaults());
        for (Path file : List.of(csv, parquet)) {
            Table table = Scanlab.read(file);
            Table compact = table.compact();
            for (ColumnProfile column : Inspector.inspect(file).columns()) {
                String name = column.field().name();
                assertThat(column.bytesAsRead()).as(name).isEqualTo(table.heapBytes(name));
                assertThat(column.compactBytes()).as(name).isCloseTo(compact.heapBytes(name), withinPercentage(1));
                assertThat(column.compactType())
                        .isEqualTo(compact.schema().field(name).type());
            }
        }
    }

    @Test
    void showsTheFormAndWhatIsInDoubt() throws IOException {
        Path file = Files.writeString(
                folder.resolve("rows.csv"),
                "town;sum;day;none;fine\r\nDhaka;1,5;01/02/2024;;0,30000000000000004\r\ndhaka;2;02/02/2024;;136\r\n");
        Inspection found = Inspector.inspect(file);
        assertThat(WrittenForm.of(found.file())).contains("separator \";\"", "CRLF line ends", "decimal commas");
        assertThat(found.notes())
                .anyMatch(note -> note.contains("--date-format"))
                .anyMatch(note -> note.contains("'Dhaka' and 'dhaka'"));
        assertThat(found.declarableSchema().names()).containsExactly("town", "sum", "none");
    }

    @Test
    void adviceFollowsTheMemory() throws IOException {
        Inspection found = Inspector.inspect(manyRows());
        long plenty = 8L << 30;
        assertThat(new Advice(plenty, plenty).on(found))
                .satisfiesExactly(
                        fit -> assertThat(fit).startsWith("It fits"),
                        narrow -> assertThat(narrow)
                                .contains("\"qty\" to TINYINT", "\"town\" to codes")
                                .doesNotContain("\"name\""));
        assertThat(new Advice(2 * found.compactBytes(), plenty).on(found).get(0))
                .contains("Stream it", "would fit", "-Xmx1g");
        assertThat(new Advice(1000, 2000).on(found).get(0))
                .startsWith("Stream it")
                .doesNotContain("would fit", "-Xmx");
    }

    @Test
    void profilesEveryColumnOfAWideFile() throws IOException {
        int columns = 700;
        StringBuilder text = new StringBuilder(IntStream.range(0, columns)
                .mapToObj(column -> "c" + column)
                .collect(Collectors.joining(",", "", "\n")));
        for (int row = 0; row < 300; row++) {
            for (int column = 0; column < columns; column++) {
                int value = column + row % (column + 1);
                String word = column == 696 && row == 299 ? "WORD-1696" : "word-" + (1000 + value);
                text.append(column % 3 == 0 ? word : column % 100 == 1 ? value + ".5" : value)
                        .append(column == columns - 1 ? '\n' : ',');
            }
        }
        Path csv = Files.writeString(folder.resolve("wide.csv"), text);
        Path parquet = folder.resolve("wide.parquet");
        Converter.convert(csv, parquet, ConvertOptions.defaults());
        for (Path file : List.of(csv, parquet)) {
            Inspection found = Inspector.inspect(file);
            Table table = Scanlab.read(file);
            assertThat(found.columns()).hasSize(columns);
            for (int column = 0; column < columns; column++) {
                ColumnProfile profile = found.columns().get(column);
                assertThat(profile.field().name()).isEqualTo("c" + column);
                assertThat(profile.nulls()).isZero();
                assertThat(profile.distinct()).isEqualTo(Math.min(300, column + 1));
                assertThat(String.valueOf(profile.min()))
                        .isIn("" + column, column + ".5", "word-" + (1000 + column), "WORD-" + (1000 + column));
                assertThat(profile.bytesAsRead()).isEqualTo(table.heapBytes("c" + column));
            }
            assertThat(found.notes()).singleElement().asString().contains("\"c696\"", "'WORD-1696' and 'word-1696'");
        }
    }

    @Test
    void longValuesAreCountedExactlyAndShownByTheirStart() throws IOException {
        String start = "ক".repeat(20_000);
        Path csv = Files.writeString(
                folder.resolve("long.csv"),
                "id,doc\n1,b\n2," + start + "x\n3," + start + "y\n4,\n" + ("5," + start + "x\n").repeat(2));
        Path parquet = folder.resolve("long.parquet");
        Converter.convert(csv, parquet, ConvertOptions.defaults());
        for (Path file : List.of(csv, parquet)) {
            ColumnProfile doc = Inspector.inspect(file).columns().get(1);
            assertThat(doc)
                    .extracting("nulls", "distinct", "min", "max")
                    .containsExactly(1L, 3L, "b", "ক".repeat(16_384 / 3));
            assertThat(doc.compactBytes())
                    .isCloseTo(Scanlab.read(file).compact().heapBytes("doc"), withinPercentage(1));
        }
    }
}

package scanlab.engine.format.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.ObjectMapper;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import scanlab.engine.column.Batch;
import scanlab.engine.column.CodedValues;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.ValueText;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.TableWriter;
import scanlab.engine.format.parquet.Codec;
import scanlab.engine.format.text.TextTableWriter;

class FileWritersTest {
    private static final Schema SCHEMA = AwkwardTable.SCHEMA;
    private static final List<List<Object>> ROWS = AwkwardTable.rows(2_500);
    private static final Schema TEXT_AND_NUMBER =
            Schema.of(new Field("name", DataType.TEXT), new Field("price", DataType.decimal(9, 2)));

    @TempDir
    Path folder;

    private static byte[] write(FileFormat format, Schema schema, List<List<Object>> rows, WriteOptions options) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (TableWriter writer = FileWriters.open(format, out, schema, options)) {
            writer.write(Segment.ofRows(List.of(), schema));
            for (int from = 0; from < rows.size(); from += 130) {
                writer.write(Segment.ofRows(rows.subList(from, Math.min(rows.size(), from + 130)), schema));
            }
            writer.finish();
        }
        return out.toByteArray();
    }

    private static String text(FileFormat format, Schema schema, List<List<Object>> rows) {
        return new String(write(format, schema, rows, WriteOptions.defaults(2)), UTF_8);
    }

    private static List<Object> row(Object... cells) {
        return Arrays.asList(cells);
    }

    @ParameterizedTest
    @EnumSource
    void bytesDoNotDependOnTheThreadCount(FileFormat format) {
        assertThat(write(format, SCHEMA, ROWS, new WriteOptions(Codec.SNAPPY, 300, 5)))
                .isEqualTo(write(format, SCHEMA, ROWS, new WriteOptions(Codec.SNAPPY, 300, 1)));
    }

    @Test
    void csvHoldsEachValuesPlainText() {
        List<List<String>> expected = new ArrayList<>(List.of(SCHEMA.names()));
        ROWS.forEach(row -> expected.add(
                row.stream().map(cell -> cell == null ? "" : ValueText.of(cell)).toList()));
        assertThat(CsvReader.builder().ofCsvRecord(text(FileFormat.CSV, SCHEMA, ROWS)).stream()
                        .map(CsvRecord::getFields))
                .containsExactlyElementsOf(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " a", "a ", "\u00A0a", "\uFEFFa", "#1", "a;b", "a|b", "a\tb"})
    void csvQuotesTextThatAReaderWouldTrimSplitOrSkip(String value) {
        assertThat(text(FileFormat.CSV, TEXT_AND_NUMBER, List.of(row(value, null), row("ঢাকা a#", null))))
                .isEqualTo("name,price\n\"" + value + "\",\nঢাকা a#,\n");
    }

    @Test
    void csvMarksAnAllNullRowInAColumnThatIsNotText() {
        assertThat(text(FileFormat.CSV, TEXT_AND_NUMBER, List.of(row(null, null), row(null, new BigDecimal("-0.05")))))
                .isEqualTo("name,price\n,\"\"\n,-0.05\n");
    }

    @Test
    void csvRefusesOrNotesAnAllNullRowOfText() {
        Schema names = TEXT_AND_NUMBER.select(List.of("name"));
        List<List<Object>> rows = List.of(row((Object) null), row("a"), row((Object) null));
        assertThatThrownBy(() -> text(FileFormat.CSV, names, rows))
                .isInstanceOf(ScanlabException.class)
                .hasMessageContaining("null in every column");

        List<String> notes = new ArrayList<>();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (TableWriter writer = TextTableWriter.csv(out, names, 1, notes::add)) {
            writer.write(Segment.ofRows(rows, names));
            writer.finish();
        }
        assertThat(out.toString(UTF_8)).isEqualTo("name\n\"\"\na\n\"\"\n");
        assertThat(notes).hasSize(1);
    }

    @Test
    void aSegmentThatIsHugeAsTextIsWrittenWhole() {
        String value = "x".repeat(100_000);
        Schema names = TEXT_AND_NUMBER.select(List.of("name"));
        CodedValues codes = new CodedValues();
        codes.reset((TextValues) JavaValues.toValues(List.of(value), DataType.TEXT), 80);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (TableWriter writer = FileWriters.open(FileFormat.CSV, out, names, WriteOptions.defaults(2))) {
            writer.write(Segment.copyOf(Batch.of(80, List.of(codes)), names));
            writer.finish();
        }
        assertThat(out.toString(UTF_8).equals("name\n" + (value + "\n").repeat(80)))
                .isTrue();
    }

    @ParameterizedTest
    @EnumSource(names = {"JSON", "JSONL"})
    void jsonHoldsEachValueUnderItsKeyAndOfItsKind(FileFormat format) throws IOException {
        try (JsonParser json = new ObjectMapper().createParser(text(format, SCHEMA, ROWS))) {
            if (format == FileFormat.JSON) {
                assertThat(json.nextToken()).isEqualTo(JsonToken.START_ARRAY);
            }
            for (List<Object> row : ROWS) {
                assertThat(json.nextToken()).isEqualTo(JsonToken.START_OBJECT);
                for (int column = 0; column < row.size(); column++) {
                    Object cell = row.get(column);
                    assertThat(json.nextFieldName())
                            .isEqualTo(SCHEMA.field(column).name());
                    boolean bare = cell == null || cell instanceof Number || cell instanceof Boolean;
                    assertThat(json.nextToken() != JsonToken.VALUE_STRING).isEqualTo(bare);
                    assertThat(json.getText()).isEqualTo(cell == null ? "null" : ValueText.of(cell));
                }
                assertThat(json.nextToken()).isEqualTo(JsonToken.END_OBJECT);
            }
            assertThat(json.nextToken()).isEqualTo(format == FileFormat.JSON ? JsonToken.END_ARRAY : null);
        }
    }

    @Test
    void jsonStaysValidWithNoRowsAndWithNan() {
        Schema doubles = Schema.of(new Field("x", DataType.DOUBLE));
        assertThat(text(FileFormat.JSON, doubles, List.of())).isEqualTo("[\n]\n");
        assertThat(text(FileFormat.JSONL, doubles, List.of(row(Double.NaN), row(1.5))))
                .isEqualTo("{\"x\":\"nan\"}\n{\"x\":1.5}\n");
    }

    @ParameterizedTest
    @EnumSource
    void duckDbReadsTheSameTypesAndValuesFromParquet(Codec codec) throws IOException, SQLException {
        byte[] file = write(FileFormat.PARQUET, SCHEMA, ROWS, new WriteOptions(codec, 1_000, 2));
        assertThat(ask(file, "SELECT column_type FROM (DESCRIBE FROM read_parquet(?))"))
                .isEqualTo(SCHEMA.types().stream()
                        .map(type -> row(type.toString()))
                        .toList());
        assertThat(ask(file, "FROM read_parquet(?)")).containsExactlyElementsOf(ROWS);
    }

    @Test
    void parquetRowGroupsHaveTheirSizeStatisticsAndDictionaries() throws IOException, SQLException {
        byte[] file = write(FileFormat.PARQUET, SCHEMA, ROWS, new WriteOptions(Codec.ZSTD, 1_000, 2));
        String chunks = " FROM parquet_metadata(?) WHERE path_in_schema = ";
        assertThat(ask(
                        file,
                        "SELECT row_group_num_rows, stats_min_value, stats_max_value, compression" + chunks + "'id'"))
                .containsExactly(
                        row(1_000L, "0", "999", "ZSTD"),
                        row(1_000L, "1000", "1999", "ZSTD"),
                        row(500L, "2000", "2499", "ZSTD"));
        assertThat(ask(file, "SELECT bool_and(encodings LIKE '%DICTIONARY%')" + chunks + "'tiny'"))
                .containsExactly(row(true));
    }

    @Test
    void parquetHoldsNoRowsButNotARepeatedName() throws IOException, SQLException {
        byte[] empty = write(FileFormat.PARQUET, SCHEMA, List.of(), WriteOptions.defaults(1));
        assertThat(ask(empty, "SELECT count(id) FROM read_parquet(?)")).containsExactly(row(0L));
        assertThatThrownBy(() -> text(FileFormat.PARQUET, SCHEMA.select(List.of("id", "id")), List.of()))
                .hasMessageContaining("two columns named \"id\"");
    }

    private List<List<Object>> ask(byte[] parquet, String sql) throws IOException, SQLException {
        Path file = Files.write(folder.resolve("table.parquet"), parquet);
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                PreparedStatement statement = duckDb.prepareStatement(sql)) {
            statement.setString(1, file.toString());
            List<List<Object>> rows = new ArrayList<>();
            try (ResultSet result = statement.executeQuery()) {
                while (result.next()) {
                    List<Object> row = new ArrayList<>();
                    while (row.size() < result.getMetaData().getColumnCount()) {
                        row.add(cell(result, row.size() + 1));
                    }
                    rows.add(row);
                }
            }
            return rows;
        }
    }

    private static Object cell(ResultSet result, int column) throws SQLException {
        if (result.getObject(column) == null) {
            return null;
        }
        return switch (result.getMetaData().getColumnTypeName(column)) {
            case "TINYINT", "SMALLINT", "INTEGER" -> result.getLong(column);
            case "TIMESTAMP" -> result.getObject(column, LocalDateTime.class);
            case "BLOB" -> ByteBuffer.wrap(result.getBytes(column));
            default -> result.getObject(column);
        };
    }
}

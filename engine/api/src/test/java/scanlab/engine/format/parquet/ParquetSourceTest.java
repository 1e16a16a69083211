package scanlab.engine.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.apache.parquet.example.data.simple.NanoTime;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.io.api.Binary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scanlab.engine.api.Scanlab;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.TableWriter;
import scanlab.engine.format.files.FileWriters;
import scanlab.engine.format.files.WriteOptions;
import scanlab.engine.source.Scan;
import scanlab.engine.source.ScanCounters;
import scanlab.engine.source.ScanRequest;

class ParquetSourceTest {
    @TempDir
    Path folder;

    @Test
    void storedTypesBecomeEngineTypes() throws SQLException {
        ParquetSource source = duck("""
                SELECT 1::TINYINT a, 1::UTINYINT b, 1::USMALLINT c, 1::UINTEGER d, 1::UBIGINT e, 1::FLOAT f,
                  1::DECIMAL(4,1) g, 1::DECIMAL(38,9) h, DATE '2024-02-29' i, TIMESTAMPTZ '2024-02-29 06:00:00+06' j,
                  uuid() k, '{}'::JSON l, 'x'::BLOB m""");

        assertThat(source.schema().types())
                .hasToString("[TINYINT, SMALLINT, INTEGER, BIGINT, HUGEINT, FLOAT, DECIMAL(4,1), DECIMAL(38,9), DATE,"
                        + " TIMESTAMP WITH TIME ZONE, VARCHAR, VARCHAR, BLOB]");
        assertThat(Scans.column(source, "j")).containsExactly(OffsetDateTime.parse("2024-02-29T00:00Z"));
    }

    @Test
    void aColumnThatCannotBeReadDoesNotBlockTheOthers() throws SQLException {
        ParquetSource source =
                duck("SELECT 1 AS a, {x: 2, y: [3]} AS nest, TIME '10:00' AS clock, INTERVAL 1 DAY AS span, 4 AS z");

        assertThat(Scans.rows(source)).containsExactly(List.of(1L, 2L, LocalTime.of(10, 0), 4L));
        assertThatThrownBy(() -> Scans.column(source, "nest.y"))
                .hasMessageContainingAll("\"nest.y\"", "duck.parquet", "nested");

        assertThatThrownBy(() -> Scans.column(source, "span")).hasMessageContaining("type INTERVAL");
    }

    @Test
    void anUnknownCodecIsRefusedByName() throws IOException, SQLException {
        Path file = Footers.edit(
                duck("SELECT 1 AS a").path(),
                footer -> footer.row_groups.get(0).columns.get(0).meta_data.codec = CompressionCodec.LZO);

        assertThatThrownBy(() -> Scans.column(ParquetSource.open(file), "a"))
                .hasMessageContainingAll("LZO", "unsupported");
    }

    @ParameterizedTest
    @ValueSource(strings = {"10000000000000000.00", "-10000000000000000.00", "123456789012345678901234567890.12"})
    void decimalsKeepAllTheirDigits(String number) throws SQLException {
        assertThat(Scans.column(duck("SELECT '" + number + "'::DECIMAL(38,2) AS huge"), "huge"))
                .containsExactly(new BigDecimal(number));
    }

    @Test
    void nanosecondsAreCutOnlyOnRequest() throws SQLException {
        ParquetSource source = duck(
                "SELECT '1969-12-31 23:59:59.999999999'::TIMESTAMP_NS AS fine, '2024-01-01'::TIMESTAMP_NS AS whole");
        assertThat(Scans.column(source, "fine"))
                .containsExactly(LocalDateTime.of(1969, 12, 31, 23, 59, 59, 999_999_999));
        ScanCounters counters = new ScanCounters();
        assertThat(Scans.rows(source.cuttingNanoseconds(), new ScanRequest(List.of(0, 1), null, 10, 1, counters))
                        .get(0))
                .startsWith(LocalDateTime.of(1969, 12, 31, 23, 59, 59, 999_999_000));
        assertThat(counters.notes()).singleElement().asString().contains("\"fine\"", "nanoseconds");
    }

    @Test
    void int96GetsTheTypeThatHoldsAllItsValues() throws IOException {
        int day1970 = 2_440_588;
        Path file = JavaFiles.write(
                folder.resolve("int96.parquet"),
                "required int96 fine; required int96 far; required int96 mixed;",
                3,
                writer -> writer,
                (row, group) -> {
                    group.add("fine", new NanoTime(day1970, row / 2));
                    group.add("far", new NanoTime(day1970 + row * 1_000_000, 1000));
                    group.add("mixed", new NanoTime(day1970 + row * 1_000_000, 1));
                });
        assertThat(Scanlab.scan(file)
                        .sql("SELECT count(DISTINCT fine), max(fine), year(max(far)) FROM t")
                        .collect()
                        .rows())
                .containsExactly(List.of(2L, LocalDateTime.of(1970, 1, 1, 0, 0, 0, 1), 7445L));
        assertThatThrownBy(() -> Scanlab.scan(file).select("mixed").collect())
                .hasMessageContainingAll("\"mixed\"", "--cut-nanoseconds");
    }

    @Test
    void anInstantIsInTheZoneThatArrowOrPandasNames() throws IOException {
        Path file = Samples.copy("zoned.parquet", folder);
        List<OffsetDateTime> inDhaka =
                List.of(OffsetDateTime.parse("2024-03-01T02:30+06:00"), OffsetDateTime.parse("2024-03-01T23:00+06:00"));
        assertThat(Scans.column(ParquetSource.open(file), "at")).isEqualTo(inDhaka);
        Footers.edit(file, footer -> footer.key_value_metadata.removeIf(pair -> pair.key.equals("ARROW:schema")));
        assertThat(Scans.column(ParquetSource.open(file), "at")).isEqualTo(inDhaka);
        Footers.edit(file, footer -> footer.key_value_metadata.clear());
        assertThat(Scans.column(ParquetSource.open(file), "at")).startsWith(OffsetDateTime.parse("2024-02-29T20:30Z"));
    }

    @Test
    void theNewerTypesAreWrittenAndReadBack() throws IOException {
        Schema schema = Schema.of(
                new Field("single", DataType.FLOAT),
                new Field("clock", DataType.TIME),
                new Field("fine_clock", DataType.TIME_NS),
                new Field("fine", DataType.TIMESTAMP_NS),
                new Field("utc", DataType.INSTANT),
                new Field("dhaka", DataType.INSTANT_NS.inZone(ZoneId.of("Asia/Dhaka"))));
        List<Object> row = List.of(
                19.99f,
                LocalTime.of(9, 30),
                LocalTime.MAX,
                LocalDateTime.of(1969, 1, 1, 0, 0, 0, 1),
                OffsetDateTime.parse("2024-06-02T12:00Z"),
                OffsetDateTime.parse("2024-03-01T02:30:00.000000001+06:00"));
        Path file = folder.resolve("new.parquet");
        try (OutputStream out = Files.newOutputStream(file);
                TableWriter writer = FileWriters.open(FileFormat.PARQUET, out, schema, WriteOptions.defaults(1))) {
            writer.write(Segment.ofRows(List.of(row), schema));
            writer.finish();
        }
        assertThat(ParquetSource.open(file).schema().fields()).isEqualTo(schema.fields());
        assertThat(Scans.rows(ParquetSource.open(file))).containsExactly(row);
    }

    @Test
    void aDamagedArrowSchemaDoesNotKeepTheRowsFromBeingRead() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            Path file = Footers.edit(
                    Samples.copy("zoned.parquet", folder),
                    footer -> footer.key_value_metadata.stream()
                            .filter(pair -> pair.key.equals("ARROW:schema"))
                            .forEach(pair -> {
                                byte[] bytes = Base64.getDecoder().decode(pair.value);
                                random.ints(20, 0, bytes.length).forEach(at -> bytes[at] = (byte) (at * 37));
                                pair.value = Base64.getEncoder().encodeToString(bytes);
                            }));
            assertThat(((OffsetDateTime)
                                    Scans.column(ParquetSource.open(file), "at").get(0))
                            .toInstant())
                    .isEqualTo("2024-02-29T20:30:00Z");
        }
    }

    @Test
    void halfFloatsWiden() throws IOException {
        int[] bits = {0x3c00, 0xc100, 0x0001, 0x7bff, 0x8000, 0xfc00, 0x7e00};
        Path file = JavaFiles.write(
                folder.resolve("half.parquet"),
                "required fixed_len_byte_array(2) h (FLOAT16);",
                bits.length,
                writer -> writer,
                (row, group) -> group.add("h", Binary.fromConstantByteArray(new byte[] {
                    (byte) bits[row], (byte) (bits[row] >> 8)
                })));

        assertThat(Scans.column(ParquetSource.open(file), "h"))
                .containsExactly(1f, -2.5f, 0x1p-24f, 65504f, -0f, Float.NEGATIVE_INFINITY, Float.NaN);
    }

    @Test
    void aFileWithoutRowsKeepsItsColumns() throws SQLException {
        ParquetSource source = duck("SELECT 1 AS a WHERE false");

        assertThat(source.schema().names()).containsExactly("a");
        assertThat(Scans.rows(source)).isEmpty();
    }

    @Test
    void theLayoutTellsWhatTheFooterSays() throws IOException, SQLException {
        ParquetSource source =
                duck("SELECT CASE WHEN i > 0 THEN 'ক' || i % 3 END AS word, {x: i} AS nest FROM range(100) t(i)");
        ParquetLayout layout = source.layout();

        assertThat(layout.rows()).isEqualTo(100);
        assertThat(layout.fileBytes()).isEqualTo(Files.size(source.path()));
        assertThat(layout.createdBy()).startsWith("DuckDB");
        List<ParquetLayout.Chunk> chunks = layout.rowGroups().get(0).chunks();
        assertThat(chunks).map(ParquetLayout.Chunk::column).containsExactly("word", "nest.x");
        assertThat(chunks.get(0)).extracting("codec", "nulls", "min", "max").containsExactly("SNAPPY", 1L, "ক0", "ক2");
        assertThat(4 + chunks.get(0).compressedBytes() + chunks.get(1).compressedBytes())
                .isLessThanOrEqualTo(layout.fileBytes() - layout.footerBytes());
    }

    private ParquetSource duck(String select) throws SQLException {
        return ParquetSource.open(Duck.write(folder.resolve("duck.parquet"), select, "COMPRESSION snappy"));
    }

    @Test
    void theEndOfTheDayIsUnsupportedAndNoDamage() throws SQLException {
        ParquetSource source = duck("SELECT TIME '24:00:00' AS t");
        assertThatThrownBy(() -> Scans.rows(source)).hasMessageContainingAll("unsupported", "\"t\"", "24:00:00");
    }

    @Test
    void aScanNamesTheUnitOfADuration() throws IOException {
        ParquetSource source = ParquetSource.open(Samples.copy("90-seconds.parquet", folder));
        ScanCounters counters = new ScanCounters();
        Scans.rows(source, new ScanRequest(Scans.readableColumns(source), null, 10, 1, counters));
        assertThat(counters.notes()).singleElement().asString().contains("\"wait\" as duration[s]");
    }

    @Test
    void aFileThatIsRewrittenDuringAScanIsAnError() throws IOException, SQLException {
        ParquetSource source = duck("SELECT 1 AS a");
        Scan scan = source.open(new ScanRequest(List.of(0), null, 10, 1, new ScanCounters()));
        Files.write(source.path(), new byte[1], StandardOpenOption.APPEND);
        assertThatThrownBy(scan::close).hasMessageContaining("has changed");
    }
}

package scanlab.engine.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.apache.parquet.column.ParquetProperties.WriterVersion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Field;

/** Files from other writers give the values that DuckDB finds in them, however lazily they are read. */
class OtherWritersTest {
    private static final String DUCKDB_TYPES = """
            SELECT i, i % 3 = 0 AS flag, (i % 200 - 100)::TINYINT AS tiny, (i % 256)::UTINYINT AS u8,
              (i * 37 % 65536)::USMALLINT AS u16, (hash(i) % 4294967296)::UINTEGER AS u32,
              CASE WHEN i > 3000 THEN hash(i) ELSE i END::UBIGINT AS u64,
              CASE WHEN i % 7 > 0 THEN hash(i) % 5 END::INTEGER AS few,
              CASE WHEN i % 1000 > 600 THEN (hash(i) % 4294967296)::BIGINT - 2147483648 END::INTEGER AS wild,
              (i / 7)::FLOAT AS single, CASE WHEN i % 9 > 0 THEN sqrt(i) WHEN i % 2 = 0 THEN 'nan'::DOUBLE END AS dbl,
              (i / 100 - 20)::DECIMAL(6,2) AS d6, (i * 1000003 / 8)::DECIMAL(18,3) AS d18,
              CASE WHEN i % 5 > 0 THEN (i - 2500)::HUGEINT * i * i * i * i * i END::DECIMAL(38,2) AS d38,
              (i % 4 - 2)::DECIMAL(30,5) AS d30, DATE '1969-06-01' + i::INTEGER AS day,
              TIMESTAMP '1969-12-31 23:00:00' + to_microseconds(i * 1234567) AS micros,
              (TIMESTAMP '1969-12-31' + to_seconds(i))::TIMESTAMP_MS AS millis,
              (TIMESTAMP '1969-12-31' + to_seconds(i))::TIMESTAMP_NS AS nanos,
              CASE WHEN i % 11 > 0 THEN ['ঢাকা', '', 'bKash'][1 + i % 3] END AS word,
              CASE WHEN i % 13 > 0 THEN 'é' || i END AS phrase, NULL::VARCHAR AS nothing,
              ['a', 'b'][1 + i % 2]::ENUM('b', 'a') AS choice, encode('x' || i) AS blob, md5(i::VARCHAR)::UUID AS id,
              TIME '00:00' + to_microseconds(i * 1234567) AS clock, to_timestamp(i * 1000.5 - 9999) AS instant,
              make_timestamp_ns(i * 1000000007 - 999) AS fine,
              CASE WHEN i % 1500 < 1000 AND i % 7 > 0 THEN {n: nullif(i % 5, 0), skipped: [i],
                deep: CASE WHEN i % 3 > 0 THEN {word: nullif('w' || i % 4, 'w0'), rest: 'r' || i} END} END AS nest
            FROM range(5000) rows(i)
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "snappy, V1, 122880",
        "zstd, V2, 122880",
        "gzip, V2, 2048",
        "lz4_raw, V1, 2048",
        "brotli, V2, 2048",
        "uncompressed, V1, 2048"
    })
    void readsWhatDuckDbWrites(String codec, String version, int rowGroupRows) throws SQLException {
        String options = "COMPRESSION " + codec + ", PARQUET_VERSION " + version + ", ROW_GROUP_SIZE " + rowGroupRows;
        ParquetSource source = ParquetSource.open(Duck.write(folder.resolve("duck.parquet"), DUCKDB_TYPES, options));

        assertThat(source.schema().fields())
                .filteredOn(field -> field.problem() != null)
                .map(Field::name)
                .containsExactly("nest.skipped");
        assertAgreesWithDuckDb(source);
    }

    @ParameterizedTest
    @CsvSource({
        "SNAPPY,  PARQUET_1_0, true,  false, 700,  PLAIN PLAIN_DICTIONARY",
        "NONE,    PARQUET_1_0, false, false, 9000, PLAIN",
        "ZSTD,    PARQUET_2_0, true,  false, 300,  RLE_DICTIONARY DELTA_BYTE_ARRAY",
        "GZIP,    PARQUET_2_0, false, false, 9000, DELTA_BINARY_PACKED DELTA_BYTE_ARRAY RLE",
        "LZ4_RAW, PARQUET_2_0, false, true,  1000, BYTE_STREAM_SPLIT"
    })
    void readsWhatParquetJavaWrites(
            Codec codec, WriterVersion version, boolean dictionary, boolean split, int pageRows, String encodings)
            throws IOException, SQLException {
        Path file = JavaFiles.everyType(
                folder.resolve("java.parquet"),
                6000,
                writer -> writer.withCompressionCodec(codec.parquetName())
                        .withWriterVersion(version)
                        .withDictionaryEncoding(dictionary)
                        .withDictionaryPageSize(8000)
                        .withByteStreamSplitEncoding(split)
                        .withPageRowCountLimit(pageRows)
                        .withRowGroupRowCountLimit(5000));
        ParquetSource source = ParquetSource.open(file);

        assertThat(source.layout().rowGroups().get(0).chunks())
                .flatMap(ParquetLayout.Chunk::encodings)
                .contains(encodings.split(" "));
        assertAgreesWithDuckDb(source);
    }

    @Test
    void readsTheParquetProjectsTestFiles() throws IOException, SQLException {
        Path cases = Path.of("../../../shared/cases/public/parquet-testing");
        assumeTrue(Files.isDirectory(cases));
        List<Path> files;
        try (Stream<Path> all = Files.list(cases)) {
            files = all.filter(file -> file.toString().endsWith(".parquet")).toList();
        }
        assertThat(files).isNotEmpty();
        for (Path file : files) {
            ParquetSource source = ParquetSource.open(file);
            if (file.endsWith("int96_from_spark.parquet")) {
                // DuckDB does not undo the wrapping around of this file's last date.
                assertThat(Scans.column(source, "a"))
                        .startsWith(LocalDateTime.of(2024, 1, 1, 20, 34, 56, 123_456_000))
                        .endsWith(null, LocalDateTime.of(290_000, 12, 30, 23, 0));
            } else if (file.endsWith("byte_stream_split_extended.gzip.parquet")) {
                // DuckDB cannot read all of this one, but it holds each column twice: plain, and then split.
                assertThat(Scans.rows(source)).hasSize(200).allSatisfy(row -> {
                    assertThat(row).hasSize(14);
                    for (int column = 0; column < row.size(); column += 2) {
                        assertThat(row.get(column + 1)).isEqualTo(row.get(column));
                    }
                });
            } else {
                assertAgreesWithDuckDb(source);
            }
        }
    }

    private static void assertAgreesWithDuckDb(ParquetSource opened) throws SQLException {
        ParquetSource source = opened;
        List<List<Object>> expected = Duck.rows(source);
        List<List<Object>> actual = Scans.rows(source);
        assertThat(actual).hasSameSizeAs(expected);
        for (int row = 0; row < expected.size(); row++) {
            assertThat(actual.get(row))
                    .as("row %d of %s", row, source.describe())
                    .isEqualTo(expected.get(row));
        }
        for (int batchRows : new int[] {13, 1000, Batch.MAX_ROWS}) {
            Scans.assertLazyReadsGive(expected, source, batchRows, batchRows);
        }
        Scans.assertLazyReadsGive(expected, source.withPageMemory(0), 300, 1);
    }
}

package scanlab.engine.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import scanlab.engine.api.Scanlab;
import scanlab.engine.api.Settings;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.parquet.footer.ExactFooters;
import scanlab.engine.format.parquet.footer.Footer;
import scanlab.engine.tools.ColumnChoice;
import scanlab.engine.tools.ToolListener;
import scanlab.engine.tools.convert.ConvertOptions;
import scanlab.engine.tools.convert.Converter;
import scanlab.engine.tools.verify.Verifier;

/** Converting Parquet to Parquet changes nothing that another tool reads, and verify sees it when something has changed. */
class ParquetCopyTest {
    private static final ConvertOptions DEFAULTS = ConvertOptions.defaults().withForce(true);
    private static final String NESTED = """
            SELECT i, INTERVAL (i) DAY AS span, CASE WHEN i % 4 > 0 THEN {x: nullif(i % 3, 0), y: 'y' || i % 2} END AS point,
              CASE WHEN i % 5 > 0 THEN [CASE WHEN j % 3 > 0 THEN ['w' || j, NULL] END FOR j IN range(i % 7)] END AS words,
              MAP {'a': (i / 7)::FLOAT, 'b': NULL} AS shares, CASE WHEN i = 2500 THEN range(10000) ELSE [] END AS many
            FROM range(5000) rows(i)
            """;

    @TempDir
    Path folder;

    private Path convert(Path input, ConvertOptions options) {
        return Converter.convert(input, folder.resolve("copy.parquet"), options)
                .get(0)
                .path();
    }

    private static FileMetaData exactFooter(Path file) {
        return ExactFooters.decode(Footer.read(file).encoded(file));
    }

    private static List<String> duckRows(String select, Path file) throws SQLException {
        List<String> rows = new ArrayList<>();
        try (Connection duck = Duck.connect();
                Statement statement = duck.createStatement();
                ResultSet result = statement.executeQuery(
                        "SELECT typeof(t) || t::VARCHAR FROM (" + select.replace("FILE", Duck.quoted(file)) + ") t")) {
            while (result.next()) {
                rows.add(result.getString(1));
            }
        }
        return rows;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"90-milliseconds", "90-seconds", "brotli", "float32", "many-types", "pandas-metadata", "zoned"})
    void keepsSchemaMetadataAndValues(String name) throws IOException, SQLException {
        Path original = Samples.copy(name + ".parquet", folder);
        Path copy = convert(original, DEFAULTS.withCodec(Codec.ZSTD).withRowGroupRows(2));
        assertThat(exactFooter(copy).schema).isEqualTo(exactFooter(original).schema);
        assertThat(exactFooter(copy).key_value_metadata)
                .isNotEmpty()
                .isEqualTo(exactFooter(original).key_value_metadata);
        assertThat(duckRows("FROM FILE", copy)).isNotEmpty().isEqualTo(duckRows("FROM FILE", original));
        assertThat(Scans.rows(ParquetSource.open(copy))).isEqualTo(Scans.rows(ParquetSource.open(original)));
        assertThat(Verifier.verify(original, copy).differences()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"V1", "V2"})
    void keepsListsMapsAndStructsThroughASort(String version) throws SQLException {
        Path original = Duck.write(folder.resolve("nested.parquet"), NESTED, "PARQUET_VERSION " + version);
        assertThat(Verifier.verify(original, convert(original, DEFAULTS)).differences())
                .isEmpty();
        Path sorted = convert(
                original, DEFAULTS.withSortBy(List.of(Scanlab.col("i").desc())).withRowGroupRows(999));
        assertThat(duckRows("FROM FILE", sorted))
                .hasSize(5000)
                .isEqualTo(duckRows("FROM FILE ORDER BY i DESC", original));
    }

    @Test
    void keepsEveryPhysicalType() throws IOException, SQLException {
        Path original =
                JavaFiles.everyType(folder.resolve("java.parquet"), 3000, writer -> writer.withPageRowCountLimit(300));
        Path copy = convert(original, DEFAULTS);
        assertThat(exactFooter(copy).schema).isEqualTo(exactFooter(original).schema);
        assertThat(duckRows("FROM FILE", copy)).isEqualTo(duckRows("FROM FILE", original));
    }

    @Test
    void keepsMetadataThatIsNotText() throws SQLException {
        Path original = Duck.write(
                folder.resolve("bytes.parquet"), "SELECT 1 AS ক", "KV_METADATA {key: '\\xFF\\x00\\xC3'::BLOB}");
        assertThat(exactFooter(convert(original, DEFAULTS)).key_value_metadata)
                .containsExactly(new KeyValue("key").setValue("\u00ff\0\u00c3"));
    }

    @Test
    void chosenColumnsKeepWhatArrowSaysOfThem() throws IOException {
        Path original = Samples.copy("pandas-metadata.parquet", folder);
        ParquetSource copy = ParquetSource.open(convert(
                original,
                DEFAULTS.withColumns(new ColumnChoice(List.of("size", "month", "wait"), List.of()))
                        .withSortBy(List.of(Scanlab.col("id").desc()))));
        assertThat(copy.schema().names())
                .map(name -> copy.declaredType(name).name())
                .containsExactly(
                        "STRING as the categories S < M < L", "pandas.period{\"freq\": \"M\"}", "duration[us]");
        assertThat(Scans.column(copy, "size")).containsExactly("L", "S");
    }

    @Test
    void aStructIsChosenWholeOrByItsFields() throws SQLException {
        Path original = Duck.write(folder.resolve("nested.parquet"), NESTED, "COMPRESSION zstd");
        Path copy =
                convert(original, DEFAULTS.withColumns(new ColumnChoice(List.of("point", "i"), List.of("point.x"))));
        assertThat(duckRows("FROM FILE", copy))
                .isEqualTo(duckRows(
                        "SELECT CASE WHEN point IS NOT NULL THEN {y: point.y} END AS point, i FROM FILE", original));
    }

    @Test
    void cutsNanosecondsOnlyOnRequest() throws SQLException {
        Path original =
                Duck.write(folder.resolve("fine.parquet"), "SELECT make_timestamp_ns(1999) AS t", "COMPRESSION zstd");
        assertThat(Scans.column(ParquetSource.open(convert(original, DEFAULTS)), "t"))
                .containsExactly(LocalDateTime.of(1970, 1, 1, 0, 0, 0, 1999));
        assertThat(Scans.column(ParquetSource.open(convert(original, DEFAULTS.withCutNanoseconds(true))), "t"))
                .containsExactly(LocalDateTime.of(1970, 1, 1, 0, 0, 0, 1000));
    }

    private static List<String> differencesInValues(Path first, Path second) {
        return new Verifier(ColumnChoice.ALL, Settings.defaults(), ToolListener.NONE)
                .ofValuesOnly()
                .verify(new Verifier.Side(first, ReadOptions.DEFAULT), new Verifier.Side(second, ReadOptions.DEFAULT))
                .differences();
    }

    @Test
    void ninetySecondsAreNotNinetyMilliseconds() throws IOException {
        Path seconds = Samples.copy("90-seconds.parquet", folder);
        Path milliseconds = Samples.copy("90-milliseconds.parquet", folder);
        assertThat(Verifier.verify(seconds, milliseconds).differences())
                .singleElement()
                .asString()
                .contains("\"wait\" is duration[s]", "duration[ms]");
        assertThat(differencesInValues(seconds, milliseconds)).hasSize(1);
    }

    @Test
    void aLostZoneIsADifference() throws IOException {
        Path original = Samples.copy("zoned.parquet", folder);
        Path bare = Footers.edit(convert(original, DEFAULTS), footer -> footer.key_value_metadata = null);
        assertThat(Verifier.verify(original, bare).differences())
                .singleElement()
                .asString()
                .contains("in Asia/Dhaka", "in UTC");
        assertThat(differencesInValues(original, bare)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            1.5::FLOAT                        | 1.5::DOUBLE                  | is FLOAT      | true
            1::UTINYINT                       | 1::SMALLINT                  | is UINT_8     | true
            '{}'::JSON                        | '{}'                         | is JSON       | true
            TIMESTAMPTZ '2024-01-01 00:00Z'   | TIMESTAMP '2024-01-01 00:00' | in UTC        | false
            make_timestamp_ns(1001)           | make_timestamp_ns(1002)      | in row 1      | false
            [1, 2]                            | [1, 3]                       | in row 1      | false
            []::INT[]                         | NULL::INT[]                  | in row 1      | false
            {x: NULL::INT}                    | NULL::STRUCT(x INT)          | in row 1      | false
            """)
    void tellsApartWhatOtherToolsWould(String one, String other, String words, boolean valuesAreEqual)
            throws SQLException {
        Path first = Duck.write(folder.resolve("a.parquet"), "SELECT " + one + " AS v", "COMPRESSION zstd");
        Path second = Duck.write(folder.resolve("b.parquet"), "SELECT " + other + " AS v", "COMPRESSION zstd");
        assertThat(Verifier.verify(first, second).differences())
                .first()
                .asString()
                .contains(words);
        assertThat(differencesInValues(first, second).isEmpty()).isEqualTo(valuesAreEqual);
    }
}

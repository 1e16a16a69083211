package scanlab.engine.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Selection;
import scanlab.engine.source.Scan;
import scanlab.engine.source.ScanCounters;
import scanlab.engine.source.ScanCursor;
import scanlab.engine.source.ScanRequest;

/** DuckDB writes each column of a row group as one page, however large. */
class GiantPagesTest {
    private static final String ROWS = """
            SELECT (hash(i) % 1000000)::BIGINT + i AS plain, (hash(i) % 3000)::INTEGER AS coded,
              CASE WHEN i % 50 > 0 THEN repeat('ab', i % 9) || i END AS words
            FROM range(60000) t(i)
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"snappy", "zstd", "gzip", "uncompressed"})
    void aStreamedPageGivesWhatAWholeOneDoes(String codec) throws SQLException {
        ParquetSource source = write(codec);

        Scans.assertLazyReadsGive(Scans.rows(source), source.withPageMemory(0), Batch.MAX_ROWS, 3);
    }

    @Test
    void aPageOverItsShareOfMemoryIsNotLoadedWhole() throws SQLException {
        ParquetSource source = write("uncompressed").withPageMemory(100_000);
        ScanCounters counters = new ScanCounters();
        try (Scan scan = source.open(new ScanRequest(List.of(2), null, 1000, 1, counters))) {
            ScanCursor cursor = scan.newCursor();
            cursor.nextMorsel();
            cursor.read(2, Selection.all(cursor.nextBatch()));
        }
        assertThat(source.layout().rowGroups().get(0).chunks().get(2).compressedBytes())
                .isGreaterThan(900_000);
        assertThat(counters.bytesRead()).isLessThan(100_000);
    }

    private ParquetSource write(String codec) throws SQLException {
        return ParquetSource.open(Duck.write(folder.resolve("giant.parquet"), ROWS, "COMPRESSION " + codec));
    }
}

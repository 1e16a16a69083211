package scanlab.engine.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scanlab.engine.column.Batch;
import scanlab.engine.column.CodedValues;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Selection;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.source.Scan;
import scanlab.engine.source.ScanCounters;
import scanlab.engine.source.ScanCursor;
import scanlab.engine.source.ScanRequest;

/** What a scan reads, and what it leaves alone, in a file of one very large row group. */
class LazyReadingTest {
    private static final int ROWS = 1_100_000;
    private static final int NUMBER = 0;
    private static final int WORD = 1;

    private static ParquetSource source;

    private final ScanCounters counters = new ScanCounters();

    @BeforeAll
    static void write(@TempDir Path folder) throws IOException {
        source = ParquetSource.open(JavaFiles.write(
                folder.resolve("large.parquet"),
                "required int32 number; optional binary word (STRING);",
                ROWS,
                writer -> writer.withDictionaryEncoding("number", false),
                (row, group) -> {
                    group.add(NUMBER, row.intValue());
                    if (row % 3 > 0) {
                        group.add(WORD, row % 3 == 1 ? "one" : "two");
                    }
                }));
        assertThat(source.layout().rowGroups()).hasSize(1);
    }

    @Test
    void theFirstRowsCostOnePage() {
        try (Scan scan = open(1, NUMBER)) {
            ScanCursor cursor = scan.newCursor();
            cursor.nextMorsel();
            cursor.read(NUMBER, Selection.all(cursor.nextBatch()));
        }
        assertThat(pageBytesRead()).isBetween(80_000L, 81_000L);
    }

    @Test
    void aWholeColumnCostsExactlyItsChunk() {
        readAll(open(1, NUMBER), cursor -> cursor.read(NUMBER, Selection.all(1)));

        assertThat(pageBytesRead()).isEqualTo(chunkBytes(NUMBER));
        assertThat(counters.rowGroupsRead()).isEqualTo(1);
    }

    @Test
    void aPageThatNobodyWantsCostsOnlyItsHeader() {
        readAll(open(1, NUMBER), cursor -> cursor.read(NUMBER, Selection.all(0)));

        assertThat(pageBytesRead()).isPositive().isLessThan(chunkBytes(NUMBER) / 100);
    }

    @Test
    void countingRowsCostsOnlyTheFooter() {
        assertThat(readAll(open(1), cursor -> {})).isEqualTo(ROWS);
        assertThat(pageBytesRead()).isZero();
    }

    @Test
    void cursorsShareALargeRowGroupAndTextStaysCoded() {
        int row = 0;
        try (Scan scan = open(2, NUMBER, WORD)) {
            List<ScanCursor> cursors = List.of(scan.newCursor(), scan.newCursor());
            int morsel = 0;
            for (; row < ROWS; morsel++) {
                ScanCursor cursor = cursors.get(morsel % 2);
                assertThat(cursor.nextMorsel()).isEqualTo(morsel);
                for (int size = cursor.nextBatch(); size > 0; row += size, size = cursor.nextBatch()) {
                    assertThat(cursor.read(NUMBER, Selection.all(1)).get(0, DataType.INT32))
                            .isEqualTo((long) row);
                    Values words = cursor.read(WORD, Selection.all(size));
                    assertThat(words).isInstanceOf(CodedValues.class);
                    assertThat(words.get(size - 1, DataType.TEXT))
                            .isEqualTo(Arrays.asList(null, "one", "two").get((row + size - 1) % 3));
                }
            }
            assertThat(morsel).isGreaterThan(2);
            assertThat(cursors.get(0).nextMorsel()).isEqualTo(ScanCursor.END);
        }
    }

    @Test
    void aDictionaryThatWasHandedOutNeverChanges(@TempDir Path folder) throws IOException {
        Path file = JavaFiles.write(
                folder.resolve("groups.parquet"),
                "required binary word (STRING);",
                300,
                writer -> writer.withRowGroupRowCountLimit(100),
                (row, group) -> group.add(0, "group " + row / 100));
        List<TextValues> dictionaries = new ArrayList<>();

        readAll(
                ParquetSource.open(file).open(new ScanRequest(List.of(0), null, 100, 1, counters)),
                cursor -> dictionaries.add(((CodedValues) cursor.read(0, Selection.all(1))).dictionary()));

        assertThat(dictionaries).map(entries -> entries.string(0)).containsExactly("group 0", "group 1", "group 2");
    }

    private Scan open(int threads, Integer... columns) {
        return source.open(new ScanRequest(List.of(columns), null, Batch.MAX_ROWS, threads, counters));
    }

    private static long readAll(Scan opened, Consumer<ScanCursor> eachBatch) {
        long rows = 0;
        try (Scan scan = opened) {
            ScanCursor cursor = scan.newCursor();
            while (cursor.nextMorsel() != ScanCursor.END) {
                for (int size = cursor.nextBatch(); size > 0; size = cursor.nextBatch()) {
                    eachBatch.accept(cursor);
                    rows += size;
                }
            }
        }
        return rows;
    }

    private long pageBytesRead() {
        return counters.bytesRead() - source.layout().footerBytes();
    }

    private static long chunkBytes(int column) {
        return source.layout().rowGroups().get(0).chunks().get(column).compressedBytes();
    }
}

package scanlab.engine.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;
import scanlab.engine.source.Scan;
import scanlab.engine.source.ScanCounters;
import scanlab.engine.source.ScanCursor;
import scanlab.engine.source.ScanRequest;
import scanlab.engine.source.Source;

/** Reads sources through their cursors, as the engine does, into Java values. */
final class Scans {
    private Scans() {}

    static List<Integer> readableColumns(Source source) {
        return IntStream.range(0, source.schema().size())
                .filter(column -> source.schema().field(column).problem() == null)
                .boxed()
                .toList();
    }

    /** Every row, with the columns that can be read. */
    static List<List<Object>> rows(Source source) {
        return rows(source, new ScanRequest(readableColumns(source), null, Batch.MAX_ROWS, 1, new ScanCounters()));
    }

    static List<Object> column(Source source, String name) {
        List<Integer> columns = List.of(source.schema().indexOf(name));
        return rows(source, new ScanRequest(columns, null, Batch.MAX_ROWS, 1, new ScanCounters())).stream()
                .map(row -> row.get(0))
                .toList();
    }

    static List<List<Object>> rows(Source source, ScanRequest request) {
        List<List<Object>> rows = new ArrayList<>();
        try (Scan scan = source.open(request)) {
            ScanCursor cursor = scan.newCursor();
            while (cursor.nextMorsel() != ScanCursor.END) {
                for (int size = cursor.nextBatch(); size > 0; size = cursor.nextBatch()) {
                    List<List<Object>> batch = Stream.<List<Object>>generate(ArrayList::new)
                            .limit(size)
                            .toList();
                    for (int column : request.columns()) {
                        Values values = cursor.read(column, Selection.all(size));
                        for (int row = 0; row < size; row++) {
                            batch.get(row)
                                    .add(values.get(
                                            row, source.schema().field(column).type()));
                        }
                    }
                    rows.addAll(batch);
                }
            }
        }
        return rows;
    }

    /** Reads each column of each batch never, once or twice, for random rows, and compares all that it gets. */
    static void assertLazyReadsGive(List<List<Object>> expected, Source source, int batchRows, long seed) {
        Random random = new Random(seed);
        List<Integer> columns = readableColumns(source);
        int firstRow = 0;
        try (Scan scan = source.open(new ScanRequest(columns, null, batchRows, 1, new ScanCounters()))) {
            ScanCursor cursor = scan.newCursor();
            while (cursor.nextMorsel() != ScanCursor.END) {
                for (int size = cursor.nextBatch(); size > 0; firstRow += size, size = cursor.nextBatch()) {
                    assertThat(size).isLessThanOrEqualTo(batchRows);
                    for (int index = 0; index < columns.size(); index++) {
                        Field field = source.schema().field(columns.get(index));
                        for (int reads = random.nextInt(3); reads > 0; reads--) {
                            Selection rows = someRows(size, random);
                            Values values = cursor.read(columns.get(index), rows);
                            List<Object> wanted = new ArrayList<>();
                            for (int i = 0; i < rows.count(); i++) {
                                wanted.add(
                                        expected.get(firstRow + rows.rows()[i]).get(index));
                            }
                            if (!wanted.equals(objects(values, field.type()))) {
                                assertThat(objects(values, field.type()))
                                        .as("%s from row %d", field, firstRow)
                                        .isEqualTo(wanted);
                            }
                        }
                    }
                }
            }
        }
        assertThat(firstRow).isEqualTo(expected.size());
    }

    private static List<Object> objects(Values values, DataType type) {
        List<Object> objects = new ArrayList<>();
        for (int row = 0; row < values.size(); row++) {
            objects.add(values.get(row, type));
            if (values.isNull(row) && values instanceof LongValues longs && longs.longs()[row] != 0) {
                throw new AssertionError("A null row must hold 0");
            }
        }
        return objects;
    }

    private static Selection someRows(int size, Random random) {
        double share = new double[] {0, 0.02, 0.4, 0.95, 1, 1}[random.nextInt(6)];
        int limit = random.nextInt(4) == 0 ? random.nextInt(size + 1) : size;
        Selection selection = new Selection();
        int[] rows = selection.begin(size);
        int count = 0;
        for (int row = 0; row < limit; row++) {
            if (random.nextDouble() < share) {
                rows[count++] = row;
            }
        }
        return selection.finish(count);
    }
}

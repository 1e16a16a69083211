package scanlab.benchmarks.contenders.shared;

import java.util.List;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Selection;
import scanlab.engine.plan.Plan;
import scanlab.engine.source.Scan;
import scanlab.engine.source.ScanCounters;
import scanlab.engine.source.ScanCursor;
import scanlab.engine.source.ScanRequest;
import scanlab.engine.source.Workers;

/** Makes what the shared reading path has to say about a file the same, whichever contender then answers. */
public final class SharedReading {
    private SharedReading() {}

    /**
     * Reads the columns that a plan uses and keeps no value. It throws what the engine would at a damaged page or a value
     * that does not fit.
     *
     * @return what the user should hear about how the file was read
     */
    public static List<String> rehearse(Plan plan, int threads) {
        List<Integer> columns = UsedColumns.of(plan);
        ScanCounters counters = new ScanCounters();
        Workers workers = new Workers();
        try (Scan scan = plan.scan().source().open(new ScanRequest(columns, null, Batch.MAX_ROWS, threads, counters))) {
            workers.run(threads, worker -> {
                ScanCursor cursor = scan.newCursor();
                while (!workers.shouldStop() && cursor.nextPiece() != ScanCursor.END) {
                    for (int rows = cursor.nextBatch(); rows > 0; rows = cursor.nextBatch()) {
                        Selection all = Selection.all(rows);
                        columns.forEach(column -> cursor.read(column, all));
                    }
                }
            });
        }
        return counters.notes();
    }
}

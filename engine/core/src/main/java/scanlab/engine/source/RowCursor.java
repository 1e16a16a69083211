package scanlab.engine.source;

import java.util.List;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Selection;

/** Goes through some columns of a source a row at a time, in order and on one thread. It is for checks, not for speed. */
public final class RowCursor implements AutoCloseable {
    private final List<Integer> columns;
    private final Scan scan;
    private final ScanCursor cursor;
    private final Batch batch;
    private int row;

    /** @param columns positions in the source's schema */
    public RowCursor(Source source, List<Integer> columns) {
        this.columns = columns;
        scan = source.open(
                new ScanRequest(columns.stream().sorted().toList(), null, Batch.MAX_ROWS, 1, new ScanCounters()));
        cursor = scan.newCursor();
        batch = new Batch(columns.size());
    }

    /** Moves to the next row, if there is one. */
    public boolean next() {
        for (row++; row >= batch.rows(); row = 0) {
            if (batch.rows() == 0 && cursor.nextMorsel() == ScanCursor.END) {
                return false;
            }
            batch.setRows(cursor.nextBatch());
            for (int index = 0; batch.rows() > 0 && index < columns.size(); index++) {
                batch.setColumn(index, cursor.read(columns.get(index), Selection.all(batch.rows())));
            }
        }
        return true;
    }

    /** The current row's batch, with the columns in the order given. */
    public Batch batch() {
        return batch;
    }

    public int row() {
        return row;
    }

    @Override
    public void close() {
        scan.close();
    }
}

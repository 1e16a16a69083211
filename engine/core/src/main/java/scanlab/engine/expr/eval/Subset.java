package scanlab.engine.expr.eval;

import scanlab.engine.column.Batch;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;

/**
 * Computes an expression for some rows of a batch only. That saves work, and keeps {@code CASE WHEN n <> 0 THEN 10 % n
 * END} from failing on the rows that it guards against.
 */
public final class Subset {
    private final Evaluator evaluator;
    private final int[] columns;
    private final Batch gathered;

    Subset(Evaluator evaluator, int[] columns, int columnCount) {
        this.evaluator = evaluator;
        this.columns = columns;
        this.gathered = new Batch(columnCount);
    }

    /** One value for each selected row. */
    public Values evaluate(Batch batch, Selection rows) {
        return evaluator.evaluate(gather(batch, rows));
    }

    /** Writes those of {@code rows} where the condition is true into {@code into}, which is another selection. */
    public void select(Batch batch, Selection rows, Selection into) {
        evaluator.select(gather(batch, rows), into);
        into.mapThrough(rows);
    }

    private Batch gather(Batch batch, Selection rows) {
        if (rows.count() == batch.rows()) {
            return batch;
        }
        for (int column : columns) {
            gathered.setColumn(column, batch.column(column).gather(rows.rows(), rows.count(), gathered.column(column)));
        }
        gathered.setRows(rows.count());
        return gathered;
    }
}

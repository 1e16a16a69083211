package scanlab.engine.expr.eval.condition;

import java.util.Arrays;
import scanlab.engine.column.Batch;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;
import scanlab.engine.expr.Operator;
import scanlab.engine.expr.eval.Evaluator;
import scanlab.engine.expr.eval.Subset;

/**
 * AND and OR in three-valued logic. One value decides the result whatever the other side is: false for AND, true for OR.
 * The right side is computed only for the rows that the left side leaves open.
 */
public final class Logic implements Evaluator {
    private final long decisive;
    private final Evaluator left;
    private final Subset right;
    private final Selection open = new Selection();
    private final LongValues result = new LongValues();

    public Logic(Operator operator, Evaluator left, Subset right) {
        this.decisive = operator == Operator.OR ? 1 : 0;
        this.left = left;
        this.right = right;
    }

    @Override
    public Values evaluate(Batch batch) {
        LongValues first = (LongValues) left.evaluate(batch);
        selectOpenRows(first);
        long[] truth = result.reset(batch.rows());
        Arrays.fill(truth, 0, batch.rows(), decisive);
        if (open.count() == 0) {
            return result;
        }
        LongValues second = (LongValues) right.evaluate(batch, open);
        long[] seconds = second.longs();
        int[] rows = open.rows();
        for (int i = 0; i < open.count(); i++) {
            truth[rows[i]] = seconds[i];
        }
        boolean anyNulls = first.nulls() != null || second.nulls() != null;
        for (int i = 0; anyNulls && i < open.count(); i++) {
            if (second.isNull(i) || (first.isNull(rows[i]) && seconds[i] != decisive)) {
                result.setNull(rows[i]);
            }
        }
        return result;
    }

    @Override
    public void select(Batch batch, Selection into) {
        if (decisive == 1) {
            Evaluator.super.select(batch, into);
            return;
        }
        left.select(batch, open);
        if (open.count() == 0) {
            into.selectAll(0);
        } else {
            right.select(batch, open, into);
        }
    }

    private void selectOpenRows(LongValues first) {
        long[] firsts = first.longs();
        boolean[] nulls = first.nulls();
        int[] rows = open.begin(first.size());
        int count = 0;
        for (int row = 0; row < first.size(); row++) {
            rows[count] = row;
            count += (int) (firsts[row] ^ decisive) | (nulls != null && nulls[row] ? 1 : 0);
        }
        open.finish(count);
    }
}

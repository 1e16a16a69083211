package scanlab.engine.expr.eval;

import scanlab.engine.column.Batch;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Values;

/** {@code IS NULL}: the null mask, as a column. */
final class NullTest implements Evaluator {
    private final Evaluator input;
    private final LongValues result = new LongValues();

    NullTest(Evaluator input) {
        this.input = input;
    }

    @Override
    public Values evaluate(Batch batch) {
        boolean[] nulls = input.evaluate(batch).nulls();
        long[] truth = result.reset(batch.rows());
        for (int row = 0; row < batch.rows(); row++) {
            truth[row] = nulls != null && nulls[row] ? 1 : 0;
        }
        return result;
    }
}

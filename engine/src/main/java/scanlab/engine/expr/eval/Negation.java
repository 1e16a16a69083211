package scanlab.engine.expr.eval;

import scanlab.engine.column.Batch;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Values;

/** {@code NOT}. */
final class Negation implements Evaluator {
    private final Evaluator input;
    private final LongValues result = new LongValues();

    Negation(Evaluator input) {
        this.input = input;
    }

    @Override
    public Values evaluate(Batch batch) {
        LongValues condition = (LongValues) input.evaluate(batch);
        long[] from = condition.longs();
        long[] truth = result.reset(batch.rows());
        for (int row = 0; row < batch.rows(); row++) {
            truth[row] = from[row] ^ 1;
        }
        result.addNullsOf(condition);
        return result;
    }
}

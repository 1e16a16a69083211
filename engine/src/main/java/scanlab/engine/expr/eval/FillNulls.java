package scanlab.engine.expr.eval;

import scanlab.engine.column.Batch;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Values;

/** {@code coalesce(number, constant)}, its usual form, in one pass. {@link Coalesce} takes every other. */
final class FillNulls implements Evaluator {
    private final Evaluator input;
    private final long filler;
    private final LongValues result = new LongValues();

    FillNulls(Evaluator input, long filler) {
        this.input = input;
        this.filler = filler;
    }

    @Override
    public Values evaluate(Batch batch) {
        LongValues values = (LongValues) input.evaluate(batch);
        boolean[] nulls = values.nulls();
        if (nulls == null) {
            return values;
        }
        long[] longs = values.longs();
        long[] out = result.reset(values.size());
        for (int row = 0; row < values.size(); row++) {
            out[row] = nulls[row] ? filler : longs[row];
        }
        return result;
    }
}

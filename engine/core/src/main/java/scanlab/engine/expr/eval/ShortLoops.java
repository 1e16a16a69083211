package scanlab.engine.expr.eval;

import scanlab.engine.column.LongValues;

/** The shortest evaluators, which only turn truth values or the null mask around. Each keeps its result for the next batch. */
final class ShortLoops {
    private ShortLoops() {}

    static Evaluator not(Evaluator input) {
        LongValues result = new LongValues();
        return batch -> {
            LongValues condition = (LongValues) input.evaluate(batch);
            long[] from = condition.longs();
            long[] truth = result.reset(batch.rows());
            for (int row = 0; row < batch.rows(); row++) {
                truth[row] = from[row] ^ 1;
            }
            result.addNullsOf(condition);
            return result;
        };
    }

    static Evaluator isNull(Evaluator input) {
        LongValues result = new LongValues();
        return batch -> {
            boolean[] nulls = input.evaluate(batch).nulls();
            long[] truth = result.reset(batch.rows());
            for (int row = 0; row < batch.rows(); row++) {
                truth[row] = nulls != null && nulls[row] ? 1 : 0;
            }
            return result;
        };
    }

    /** {@code coalesce(number, constant)}, its usual form, in one pass. {@link Coalesce} takes every other. */
    static Evaluator fillNulls(Evaluator input, long filler) {
        LongValues result = new LongValues();
        return batch -> {
            LongValues values = (LongValues) input.evaluate(batch);
            boolean[] nulls = values.nulls();
            long[] longs = values.longs();
            long[] out = result.reset(values.size());
            for (int row = 0; nulls != null && row < values.size(); row++) {
                out[row] = nulls[row] ? filler : longs[row];
            }
            return nulls == null ? values : result;
        };
    }
}

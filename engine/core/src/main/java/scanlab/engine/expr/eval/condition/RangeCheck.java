package scanlab.engine.expr.eval.condition;

import scanlab.engine.column.Batch;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;
import scanlab.engine.expr.eval.Evaluator;

/** Compares a number or a date with a constant, or with two: see {@link LongRange}. */
public final class RangeCheck implements Evaluator {
    private final Evaluator input;
    private final long first;
    private final long span;
    private final LongValues ordered = new LongValues();
    private final LongValues result = new LongValues();

    public RangeCheck(Evaluator input, LongRange range) {
        this.input = input;
        this.first = range.first();
        this.span = range.span();
    }

    @Override
    public Values evaluate(Batch batch) {
        return test(comparable(batch));
    }

    /** One pass instead of two where it can be: the truth of a row is used at once, and never stored. */
    @Override
    public void select(Batch batch, Selection into) {
        LongValues values = comparable(batch);
        if (values.nulls() != null) {
            test(values).selectTrue(into);
            return;
        }
        long[] longs = values.longs();
        int[] rows = into.begin(values.size());
        int count = 0;
        for (int row = 0; row < values.size(); row++) {
            rows[count] = row;
            count += (int) LongRange.holds(first, span, longs[row]);
        }
        into.finish(count);
    }

    private LongValues test(LongValues values) {
        long[] longs = values.longs();
        long[] truth = result.reset(values.size());
        for (int row = 0; row < values.size(); row++) {
            truth[row] = LongRange.holds(first, span, longs[row]);
        }
        result.addNullsOf(values);
        return result;
    }

    private LongValues comparable(Batch batch) {
        Values values = input.evaluate(batch);
        return values instanceof DoubleValues doubles ? doubles.toOrderedLongs(ordered) : (LongValues) values;
    }
}

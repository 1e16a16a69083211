package scanlab.engine.expr.eval.condition;

import scanlab.engine.column.Batch;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.column.WideValues;
import scanlab.engine.expr.Operator;
import scanlab.engine.expr.eval.Evaluator;

/** Compares two values of one type, row by row. Comparisons with a constant have faster loops of their own. */
public final class Comparison implements Evaluator {
    private final Evaluator left;
    private final Evaluator right;
    /** Bits 0, 1 and 2 say whether the comparison holds when the left side is less, equal and greater. */
    private final int outcomes;

    private final LongValues leftOrdered = new LongValues();
    private final LongValues rightOrdered = new LongValues();
    private final TextValues leftDecoded = new TextValues();
    private final TextValues rightDecoded = new TextValues();
    private final LongValues result = new LongValues();

    public Comparison(Operator operator, Evaluator left, Evaluator right) {
        this.left = left;
        this.right = right;
        this.outcomes = (operator.holds(-1) ? 1 : 0) | (operator.holds(0) ? 2 : 0) | (operator.holds(1) ? 4 : 0);
    }

    @Override
    public Values evaluate(Batch batch) {
        Values a = left.evaluate(batch);
        Values b = right.evaluate(batch);
        long[] truth = result.reset(batch.rows());
        if (a instanceof LongValues x && b instanceof LongValues y) {
            compareLongs(x.longs(), y.longs(), truth, batch.rows());
        } else if (a instanceof DoubleValues x && b instanceof DoubleValues y) {
            compareLongs(
                    x.toOrderedLongs(leftOrdered).longs(),
                    y.toOrderedLongs(rightOrdered).longs(),
                    truth,
                    batch.rows());
        } else if (a instanceof WideValues || b instanceof WideValues) {
            for (int row = 0; row < batch.rows(); row++) {
                truth[row] = outcome(WideValues.compare(
                        WideValues.high(a, row),
                        WideValues.low(a, row),
                        WideValues.high(b, row),
                        WideValues.low(b, row)));
            }
        } else {
            TextValues x = TextValues.plain(a, leftDecoded);
            TextValues y = TextValues.plain(b, rightDecoded);
            for (int row = 0; row < batch.rows(); row++) {
                truth[row] = outcome(x.compare(row, y, row));
            }
        }
        result.addNullsOf(a);
        result.addNullsOf(b);
        return result;
    }

    private void compareLongs(long[] x, long[] y, long[] truth, int rows) {
        for (int row = 0; row < rows; row++) {
            truth[row] = outcomes >> (1 + LongValues.isLess(y[row], x[row]) - LongValues.isLess(x[row], y[row])) & 1;
        }
    }

    private long outcome(int order) {
        return outcomes >> (1 + Integer.signum(order)) & 1;
    }
}

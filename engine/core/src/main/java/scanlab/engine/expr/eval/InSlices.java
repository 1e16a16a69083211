package scanlab.engine.expr.eval;

import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;
import scanlab.engine.column.ValuesBuilder;

/**
 * Computes a huge expression a few rows at a time. Each of its parts keeps arrays as long as the batch that it gets, which
 * for 5,000 terms and whole batches would be half a gigabyte a thread.
 */
final class InSlices implements Evaluator {
    private static final int FEWEST_ROWS = 32;
    /** Parts times rows: at eight bytes each, four megabytes. */
    private static final int MOST_VALUES = 1 << 19;

    private final Subset expression;
    private final int sliceRows;
    private final Selection slice = new Selection();
    private final ValuesBuilder result;

    InSlices(Subset expression, DataType type, int parts) {
        this.expression = expression;
        this.sliceRows = Math.max(FEWEST_ROWS, Integer.highestOneBit(MOST_VALUES / parts));
        this.result = new ValuesBuilder(type);
    }

    @Override
    public Values evaluate(Batch batch) {
        result.reset(0);
        for (int start = 0; start < batch.rows(); start += sliceRows) {
            int count = Math.min(sliceRows, batch.rows() - start);
            int[] rows = slice.begin(count);
            for (int i = 0; i < count; i++) {
                rows[i] = start + i;
            }
            result.append(expression.evaluate(batch, slice.finish(count)));
        }
        return result.values();
    }
}

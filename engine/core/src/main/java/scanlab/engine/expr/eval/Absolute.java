package scanlab.engine.expr.eval;

import java.util.List;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Values;
import scanlab.engine.column.WideValues;
import scanlab.engine.expr.Call;

/** {@code abs}. The least long has no positive twin, so that one is an overflow. */
final class Absolute implements Evaluator {
    private final Evaluator input;
    private final Call call;
    private final DataType type;
    private final LongValues longs = new LongValues();
    private final DoubleValues doubles = new DoubleValues();

    Absolute(Evaluator input, Call call, DataType type) {
        this.input = input;
        this.call = call;
        this.type = type;
    }

    @Override
    public Values evaluate(Batch batch) {
        Values values = input.evaluate(batch);
        if (values instanceof DoubleValues numbers) {
            double[] out = doubles.reset(batch.rows());
            for (int row = 0; row < batch.rows(); row++) {
                out[row] = Math.abs(numbers.doubles()[row]);
            }
            doubles.addNullsOf(values);
            return doubles;
        }
        if (values instanceof LongValues numbers && numbers.allWithin(-Long.MAX_VALUE, Long.MAX_VALUE)) {
            long[] out = longs.reset(batch.rows());
            for (int row = 0; row < batch.rows(); row++) {
                out[row] = Math.abs(numbers.longs()[row]);
            }
            longs.addNullsOf(values);
            return longs;
        }
        return RowByRow.compute(
                type,
                List.of(values),
                row -> RowByRow.checked(WideValues.unscaled(values, row).abs(), type, call));
    }
}

package scanlab.engine.expr.eval;

import java.util.Arrays;
import java.util.Collections;
import scanlab.engine.column.Batch;
import scanlab.engine.column.CodedValues;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.expr.Literal;

/** The same value in every row. An array of longs or doubles is filled once, not once a batch. */
final class Constant implements Evaluator {
    private final Values single;
    private final int bits;
    private final CodedValues coded = new CodedValues();
    private Values repeated;
    private int[] zeros = new int[1];

    Constant(Literal literal) {
        single = JavaValues.toValues(Collections.singletonList(literal.value()), literal.type());
        bits = single instanceof LongValues number ? LongValues.bitsOf(number.longs(), 1) : 0;
        repeated = single.gather(zeros, 1, null);
    }

    @Override
    public Values evaluate(Batch batch) {
        int rows = batch.rows();
        if (single instanceof TextValues text) {
            // A new array of codes is all zeros already.
            coded.reset(text, rows);
            return coded;
        }
        if (zeros.length < rows) {
            zeros = new int[Values.capacityFor(rows)];
            repeated = single.gather(zeros, zeros.length, repeated);
        }
        if (repeated instanceof LongValues longs && !single.isNull(0)) {

            if (longs.takesNarrow(bits)) {
                Arrays.fill(longs.resetNarrow(rows, bits), 0, rows, (int) ((LongValues) single).longs()[0]);
            } else {
                longs.reset(rows);
            }
        } else if (repeated instanceof DoubleValues doubles && !single.isNull(0)) {
            doubles.reset(rows);
        } else {
            single.gather(zeros, rows, repeated);
        }
        return repeated;
    }
}

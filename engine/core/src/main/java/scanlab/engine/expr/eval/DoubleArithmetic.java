package scanlab.engine.expr.eval;

import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.Values;
import scanlab.engine.expr.Operator;

/** Arithmetic on floats and doubles, by IEEE 754: dividing by zero gives an infinity or NaN, not an error. */
final class DoubleArithmetic implements Evaluator {
    private final Operator operator;
    private final boolean givesFloats;
    private final Evaluator left;
    private final Evaluator right;
    private final DoubleValues result = new DoubleValues();

    DoubleArithmetic(Operator operator, DataType type, Evaluator left, Evaluator right) {
        this.givesFloats = type.kind() == DataType.Kind.FLOAT;
        this.operator = operator;
        this.left = left;
        this.right = right;
    }

    @Override
    public Values evaluate(Batch batch) {
        DoubleValues a = (DoubleValues) left.evaluate(batch);
        DoubleValues b = (DoubleValues) right.evaluate(batch);
        compute(a.doubles(), b.doubles(), result.reset(batch.rows()), batch.rows());
        if (givesFloats) {
            result.roundToFloats();
        }
        result.addNullsOf(a);
        result.addNullsOf(b);
        return result;
    }

    /** A loop for each operator: loops this plain are the ones that the JIT compiler turns into SIMD by itself. */
    private void compute(double[] x, double[] y, double[] out, int rows) {
        switch (operator) {
            case ADD -> {
                for (int row = 0; row < rows; row++) {
                    out[row] = x[row] + y[row];
                }
            }
            case SUBTRACT -> {
                for (int row = 0; row < rows; row++) {
                    out[row] = x[row] - y[row];
                }
            }
            case MULTIPLY -> {
                for (int row = 0; row < rows; row++) {
                    out[row] = x[row] * y[row];
                }
            }
            case DIVIDE -> {
                for (int row = 0; row < rows; row++) {
                    out[row] = x[row] / y[row];
                }
            }
            default -> {
                for (int row = 0; row < rows; row++) {
                    out[row] = x[row] % y[row];
                }
            }
        }
    }
}

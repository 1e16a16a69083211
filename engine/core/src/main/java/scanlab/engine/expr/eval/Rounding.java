package scanlab.engine.expr.eval;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Values;
import scanlab.engine.column.WideValues;
import scanlab.engine.expr.Call;
import scanlab.engine.expr.Literal;

/** {@code round(value, digits)}: a half goes away from zero. Negative digits round to tens, hundreds and so on. */
final class Rounding implements Evaluator {
    private final Evaluator input;
    private final DataType from;
    private final Call call;
    private final DataType to;
    private final int digits;
    private final LongValues longs = new LongValues();
    private final DoubleValues doubles = new DoubleValues();

    Rounding(Evaluator input, DataType from, Call call, DataType to) {
        this.input = input;
        this.from = from;
        this.call = call;
        this.to = to;
        this.digits = ((Long) requireNonNull(((Literal) call.arguments().get(1)).value())).intValue();
    }

    @Override
    public Values evaluate(Batch batch) {
        Values values = input.evaluate(batch);
        if (values instanceof DoubleValues numbers) {
            return roundDoubles(numbers);
        }
        int dropped = from.scale() - digits;
        if (dropped <= 0) {
            return values;
        }
        if (values instanceof LongValues numbers
                && dropped <= DataType.LONG_DIGITS
                && numbers.allWithin(Long.MIN_VALUE / 2, Long.MAX_VALUE / 2)) {
            long[] out = longs.reset(numbers.size());
            Digits.divideHalfUp(numbers.longs(), Digits.powerOfTen(dropped), out, numbers.size());
            for (int row = 0; digits < 0 && row < numbers.size(); row++) {
                out[row] *= Digits.powerOfTen(-digits);
            }
            longs.addNullsOf(numbers);
            return longs;
        }
        return RowByRow.compute(to, List.of(values), row -> {
            BigDecimal rounded = new BigDecimal(WideValues.unscaled(values, row), from.scale())
                    .setScale(digits, RoundingMode.HALF_UP);
            return RowByRow.checked(rounded.setScale(to.scale()).unscaledValue(), to, call);
        });
    }

    private Values roundDoubles(DoubleValues numbers) {
        double factor = Math.pow(10, Math.abs(digits));
        double[] out = doubles.reset(numbers.size());
        for (int row = 0; row < numbers.size(); row++) {
            double value = numbers.doubles()[row];
            double rounded = digits < 0 ? halfUp(value / factor) * factor : halfUp(value * factor) / factor;
            rounded = to.kind() == DataType.Kind.FLOAT ? (float) rounded : rounded;
            out[row] = Double.isFinite(rounded) ? rounded : value;
        }
        doubles.addNullsOf(numbers);
        return doubles;
    }

    private static double halfUp(double value) {
        // Adding a full half would carry 0.49999999999999994 up to 1.
        return Math.copySign(Math.floor(Math.abs(value) + Math.nextDown(0.5)), value);
    }
}

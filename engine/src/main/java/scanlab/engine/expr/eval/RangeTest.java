package scanlab.engine.expr.eval;

import java.math.BigInteger;
import java.util.Collections;
import java.util.OptionalLong;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Values;
import scanlab.engine.column.WideValues;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.Operator;

/**
 * Compares a number or a date with a constant. All six comparisons are one loop: each accepts a range of longs, if the
 * range of {@code <>} is let run past the greatest long and round to the least.
 */
final class RangeTest implements Evaluator {
    private final Evaluator input;
    private final Operator operator;
    private final long constant;
    private final long first;
    private final long span;
    private final LongValues ordered = new LongValues();
    private final LongValues result = new LongValues();

    RangeTest(Evaluator input, Operator operator, Literal literal) {
        this.input = input;
        this.operator = operator;
        this.constant = asLong(literal).orElseThrow();
        this.first = switch (operator) {
            case LESS, LESS_OR_EQUAL -> Long.MIN_VALUE;
            case GREATER, NOT_EQUAL -> constant + 1;
            default -> constant;
        };
        long last = switch (operator) {
            case GREATER, GREATER_OR_EQUAL -> Long.MAX_VALUE;
            case LESS, NOT_EQUAL -> constant - 1;
            default -> constant;
        };
        this.span = last - first;
    }

    /** The two extreme longs are left out: {@code x < Long.MIN_VALUE} would be an empty range, which has no span. */
    static boolean suits(Literal literal) {
        long value = asLong(literal).orElse(Long.MIN_VALUE);
        return value != Long.MIN_VALUE && value != Long.MAX_VALUE;
    }

    @Override
    public Values evaluate(Batch batch) {
        Values values = comparable(batch);
        long[] truth = result.reset(batch.rows());
        if (values instanceof LongValues longValues) {
            long[] longs = longValues.longs();
            for (int row = 0; row < batch.rows(); row++) {
                truth[row] = inRange(longs[row] - first, span);
            }
        } else {
            for (int row = 0; row < batch.rows(); row++) {
                truth[row] = operator.holds(WideValues.unscaled(values, row).compareTo(BigInteger.valueOf(constant)))
                        ? 1
                        : 0;
            }
        }
        result.addNullsOf(values);
        return result;
    }

    /** 1 if {@code offset <= span} as unsigned numbers, else 0: the borrow of a subtraction, found with no branch. */
    private static long inRange(long offset, long span) {
        return ~((~span & offset) | (~(span ^ offset) & (span - offset))) >>> 63;
    }

    private Values comparable(Batch batch) {
        Values values = input.evaluate(batch);
        return values instanceof DoubleValues doubles ? doubles.toOrderedLongs(ordered) : values;
    }

    private static OptionalLong asLong(Literal literal) {
        Values value = JavaValues.toValues(Collections.singletonList(literal.value()), literal.type());
        if (value instanceof DoubleValues doubles) {
            return OptionalLong.of(DoubleValues.toOrderedLong(doubles.doubles()[0]));
        }
        return value instanceof LongValues longs ? OptionalLong.of(longs.longs()[0]) : OptionalLong.empty();
    }
}

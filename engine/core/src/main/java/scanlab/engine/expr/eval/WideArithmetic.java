package scanlab.engine.expr.eval;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Values;
import scanlab.engine.column.WideValues;
import scanlab.engine.expr.Operator;

/** {@code + - *} on 128 bits, done on the two halves of each number as on two digits in long multiplication. */
final class WideArithmetic {
    private final long limitHigh;
    private final long limitLow;
    private final WideValues result = new WideValues();

    /** @param type the wide type of the results */
    WideArithmetic(DataType type) {
        BigInteger limit = (type.isInteger() ? BigInteger.TWO.pow(127) : BigInteger.TEN.pow(type.precision()))
                .subtract(BigInteger.ONE);
        limitHigh = limit.shiftRight(Long.SIZE).longValue();
        limitLow = limit.longValue();
    }

    /** Null if some row does not fit the type, or the operator has no loop here. */
    @Nullable
    Values compute(Operator operator, Values left, Values right) {
        result.reset(left.size());
        for (int row = 0; row < left.size(); row++) {
            long high = WideValues.high(left, row);
            long low = WideValues.low(left, row);
            long otherHigh = WideValues.high(right, row);
            long otherLow = WideValues.low(right, row);
            boolean fits = switch (operator) {
                case ADD -> add(row, high, low, otherHigh, otherLow, 0);
                // In two's complement, x - y is x + ~y + 1.
                case SUBTRACT -> add(row, high, low, ~otherHigh, ~otherLow, 1);
                case MULTIPLY -> multiply(row, high, low, otherHigh, otherLow);
                default -> false;
            };
            if (!fits || !isWithinLimit(result.highs()[row], result.lows()[row])) {
                return null;
            }
        }
        result.addNullsOf(left);
        result.addNullsOf(right);
        return result;
    }

    private boolean add(int row, long high, long low, long otherHigh, long otherLow, long extra) {
        long sumLow = low + otherLow + extra;
        long sumHigh = high + otherHigh + WideValues.carry(low, otherLow, sumLow);
        result.set(row, sumHigh, sumLow);
        return ((high ^ sumHigh) & (otherHigh ^ sumHigh)) >= 0;
    }

    /** Multiplies the magnitudes. If the product fits, at most one of them has a high half. */
    private boolean multiply(int row, long high, long low, long otherHigh, long otherLow) {
        long x = magnitudeLow(high, low);
        long y = magnitudeLow(otherHigh, otherLow);
        long xHigh = magnitudeHigh(high, low);
        long yHigh = magnitudeHigh(otherHigh, otherLow);
        long onlyHigh = xHigh | yHigh;
        long itsFactor = xHigh != 0 ? y : x;
        long cross = onlyHigh * itsFactor;
        long carried = unsignedMultiplyHigh(x, y);
        long productHigh = cross + carried;
        long productLow = x * y;
        if ((high ^ otherHigh) < 0) {
            result.set(row, negatedHigh(productHigh, productLow), -productLow);
        } else {
            result.set(row, productHigh, productLow);
        }
        return (xHigh == 0 || yHigh == 0)
                && unsignedMultiplyHigh(onlyHigh, itsFactor) == 0
                && (cross | carried | productHigh) >= 0;
    }

    private boolean isWithinLimit(long high, long low) {
        long magnitude = magnitudeHigh(high, low);
        return magnitude >= 0 && WideValues.compare(magnitude, magnitudeLow(high, low), limitHigh, limitLow) <= 0;
    }

    private static long magnitudeHigh(long high, long low) {
        return high < 0 ? negatedHigh(high, low) : high;
    }

    private static long magnitudeLow(long high, long low) {
        return high < 0 ? -low : low;
    }

    private static long negatedHigh(long high, long low) {
        return low == 0 ? -high : ~high;
    }

    /** {@code Math.unsignedMultiplyHigh}, which JDK 17 lacks. */
    private static long unsignedMultiplyHigh(long x, long y) {
        return Math.multiplyHigh(x, y) + ((x >> 63) & y) + ((y >> 63) & x);
    }
}

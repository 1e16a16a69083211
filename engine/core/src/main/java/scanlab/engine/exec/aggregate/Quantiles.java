package scanlab.engine.exec.aggregate;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.column.WideValues;

/** Picks each group's median, or another quantile, out of its {@link AllValues} state. */
final class Quantiles {

    private Quantiles() {}

    static Values of(TextValues states, double fraction, DataType input, DataType result) {
        List<@Nullable Object> quantiles = new ArrayList<>(states.size());
        for (int row = 0; row < states.size(); row++) {
            LongBuffer words = AllValues.words(states, row);
            long[] values = new long[words.remaining()];
            words.get(values);
            quantiles.add(values.length == 0 ? null : quantile(values, fraction, input));
        }
        return JavaValues.toValues(quantiles, result);
    }

    private static Object quantile(long[] values, double fraction, DataType input) {
        // In doubles the place could fall just short, and a decimal would lose a unit by it.
        BigDecimal place =
                BigDecimal.valueOf(fraction).multiply(BigDecimal.valueOf(values.length / (input.isWide() ? 2 : 1) - 1));
        double share = place.subtract(BigDecimal.valueOf(place.intValue())).doubleValue();
        int above = place.intValue() + (share == 0 ? 0 : 1);
        if (input.isWide()) {
            BigInteger high = selectWide(values, above);
            return between(share == 0 ? high : selectWide(values, above - 1), high, share, input);
        }
        long high = select(values, above);
        long low = share == 0 ? high : Arrays.stream(values, 0, above).max().orElseThrow();
        if (input.isFloatingPoint()) {
            return low == high
                    ? DoubleValues.fromOrderedLong(low)
                    : DoubleValues.fromOrderedLong(low) * (1 - share) + DoubleValues.fromOrderedLong(high) * share;
        }
        return between(BigInteger.valueOf(low), BigInteger.valueOf(high), share, input);
    }

    /** As in DuckDB, decimals keep their scale, and a part of a unit is cut off. */
    private static Object between(BigInteger low, BigInteger high, double share, DataType input) {
        if (input.isInteger()) {
            return low.doubleValue() * (1 - share) + high.doubleValue() * share;
        }
        BigDecimal gain = new BigDecimal(high.subtract(low)).multiply(BigDecimal.valueOf(share));
        return new BigDecimal(gain.add(new BigDecimal(low)).toBigInteger(), input.scale());
    }

    /** Selects among the high halves, and then among the low halves of the values that have that high half. */
    private static BigInteger selectWide(long[] halves, int rank) {
        long[] words = new long[halves.length / 2];
        Arrays.setAll(words, index -> halves[2 * index]);
        long high = select(words, rank);
        int below = 0;
        int alike = 0;
        for (int index = 0; index < halves.length; index += 2) {
            below += LongValues.isLess(halves[index], high);
            if (halves[index] == high) {
                // With its top bit flipped, an unsigned half orders as a signed long does.
                words[alike++] = halves[index + 1] ^ Long.MIN_VALUE;
            }
        }
        return WideValues.join(high, select(Arrays.copyOf(words, alike), rank - below) ^ Long.MIN_VALUE);
    }

    /** Quickselect: puts the value of that rank in its place, with none greater before it, and returns it. */
    private static long select(long[] values, int rank) {
        int from = 0;
        int to = values.length;
        while (true) {
            long pivot = values[ThreadLocalRandom.current().nextInt(from, to)];
            int firstEqual = moveToFront(values, from, to, pivot, false);
            if (rank < firstEqual) {
                to = firstEqual;
            } else if (firstEqual > from) {
                from = firstEqual;
            } else {
                // The pivot is the least value left. Stepping over all its equals is what ends the search.
                from = moveToFront(values, from, to, pivot, true);
                if (rank < from) {
                    return pivot;
                }
            }
        }
    }

    /** Swaps at every step and only counts conditionally: which side a value falls on cannot be predicted. */
    private static int moveToFront(long[] values, int from, int to, long pivot, boolean equalOnes) {
        int next = from;
        for (int i = from; i < to; i++) {
            long value = values[i];
            values[i] = values[next];
            values[next] = value;
            next += equalOnes ? 1 - LongValues.isLess(pivot, value) : LongValues.isLess(value, pivot);
        }
        return next;
    }
}

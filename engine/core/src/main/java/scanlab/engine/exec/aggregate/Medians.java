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

/** Picks each group's median out of its {@link AllValues} state. */
final class Medians {

    private Medians() {}

    static Values of(TextValues states, DataType input, DataType result) {
        List<@Nullable Object> medians = new ArrayList<>(states.size());
        for (int row = 0; row < states.size(); row++) {
            LongBuffer words = AllValues.words(states, row);
            long[] values = new long[words.remaining()];
            words.get(values);
            medians.add(values.length == 0 ? null : input.isWide() ? wideMedian(values, input) : median(values, input));
        }
        return JavaValues.toValues(medians, result);
    }

    private static Object median(long[] values, DataType input) {
        int middle = values.length / 2;
        long high = select(values, middle);
        long low = values.length % 2 == 1
                ? high
                : Arrays.stream(values, 0, middle).max().orElseThrow();
        if (input.isFloatingPoint()) {
            return low == high
                    ? DoubleValues.fromOrderedLong(low)
                    : DoubleValues.fromOrderedLong(low) / 2 + DoubleValues.fromOrderedLong(high) / 2;
        }
        return input.isInteger()
                ? (Object) ((double) low / 2 + (double) high / 2)
                : between(BigInteger.valueOf(low), BigInteger.valueOf(high), input);
    }

    private static Object wideMedian(long[] halves, DataType input) {
        int count = halves.length / 2;
        BigInteger high = selectWide(halves, count / 2);
        BigInteger low = count % 2 == 1 ? high : selectWide(halves, count / 2 - 1);
        return input.isInteger()
                ? (Object) (low.doubleValue() / 2 + high.doubleValue() / 2)
                : between(low, high, input);
    }

    /** As in DuckDB, the median of decimals keeps their scale, and half a unit is cut off. */
    private static BigDecimal between(BigInteger low, BigInteger high, DataType decimal) {
        return new BigDecimal(low.add(high).divide(BigInteger.TWO), decimal.scale());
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

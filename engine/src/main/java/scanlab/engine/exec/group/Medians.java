package scanlab.engine.exec.group;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.DataType.Kind;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.error.UnsupportedException;

/** Picks each group's median out of its {@link AllValues} state. */
final class Medians {
    private static final BigDecimal TWO = BigDecimal.valueOf(2);

    private Medians() {}

    static Values of(TextValues states, DataType input, DataType result) {
        List<@Nullable Object> medians = new ArrayList<>(states.size());
        for (int row = 0; row < states.size(); row++) {
            LongBuffer words = AllValues.words(states, row);
            long[] values = new long[words.remaining() - AllValues.HEADER_WORDS];
            words.get(AllValues.HEADER_WORDS, values);
            long below = words.get(AllValues.BELOW_ALL);
            long count = below + values.length + words.get(AllValues.ABOVE_ALL);
            medians.add(count == 0 ? null : median(values, (count - 1) / 2 - below, count / 2 - below, input));
        }
        return JavaValues.toValues(medians, result);
    }

    private static Object median(long[] values, long lowRank, long highRank, DataType input) {
        if (lowRank < 0 || highRank >= values.length) {
            throw new UnsupportedException("a median that needs more than 64 bits. Cast the values to DOUBLE.");
        }
        long high = select(values, (int) highRank);
        long low = lowRank == highRank
                ? high
                : Arrays.stream(values, 0, (int) highRank).max().orElseThrow();
        if (input.kind() == Kind.DECIMAL) {
            // As in DuckDB, the result keeps the column's scale, and half a unit is cut off.
            return BigDecimal.valueOf(low, input.scale())
                    .add(BigDecimal.valueOf(high, input.scale()))
                    .divide(TWO, RoundingMode.DOWN);
        }
        if (input.kind() == Kind.DOUBLE) {
            return low == high
                    ? DoubleValues.fromOrderedLong(low)
                    : DoubleValues.fromOrderedLong(low) / 2 + DoubleValues.fromOrderedLong(high) / 2;
        }
        return (double) low / 2 + (double) high / 2;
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

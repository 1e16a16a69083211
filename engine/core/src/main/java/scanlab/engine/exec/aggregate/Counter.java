package scanlab.engine.exec.aggregate;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Values;

/**
 * Counts rows or nulls. {@code count(x)} is worked out as rows minus nulls: all columns share the count of rows,
 * and a batch with no nulls costs nothing more.
 */
final class Counter implements Accumulator {
    /** What is counted. */
    enum Of {
        ROWS,
        NULLS
    }

    private final Of counted;
    private final InterleavedTotals partials = new InterleavedTotals();
    private long[] counts = new long[0];

    Counter(Of counted) {
        this.counted = counted;
    }

    @Override
    public void grow(int groupCount) {
        if (counts.length < groupCount) {
            counts = Arrays.copyOf(counts, Accumulator.capacityFor(groupCount));
        }
    }

    @Override
    public void add(Values values, int[] groups, int count) {
        boolean[] nulls = counted == Of.NULLS ? values.nulls() : null;
        for (int row = 0; nulls != null && row < count; row++) {
            if (nulls[row]) {
                counts[groups[row]]++;
            }
        }
        if (counted == Of.ROWS) {
            countRows(groups, count);
        }
    }

    @Override
    public void merge(Values state, int[] groups, int count) {
        long[] theirs = ((LongValues) state).longs();
        for (int row = 0; row < count; row++) {
            counts[groups[row]] += theirs[row];
        }
    }

    @Override
    public Values state(int[] groups, int count, @Nullable Values reuse) {
        return LongValues.gather(counts, groups, count, reuse);
    }

    private void countRows(int[] groups, int count) {
        if (counts.length == 1) {
            counts[0] += count;
        } else if (counts.length <= InterleavedTotals.MAX_GROUPS) {
            partials.count(groups, count, counts);
        } else {
            for (int row = 0; row < count; row++) {
                counts[groups[row]]++;
            }
        }
    }
}

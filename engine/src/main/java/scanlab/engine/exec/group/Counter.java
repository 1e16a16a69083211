package scanlab.engine.exec.group;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Values;

/**
 * Counts rows, nulls or values. {@code count(x)} is worked out as rows minus nulls: all columns share the count of rows,
 * and a batch with no nulls costs nothing more. Only {@code count(DISTINCT x)} counts values.
 */
final class Counter implements Accumulator {
    /** What is counted. */
    enum Of {
        ROWS,
        NULLS,
        VALUES
    }

    private final Of counted;
    private final Lanes lanes = new Lanes();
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
        boolean[] nulls = counted == Of.ROWS ? null : values.nulls();
        if (nulls != null) {
            for (int row = 0; row < count; row++) {
                if (nulls[row] == (counted == Of.NULLS)) {
                    counts[groups[row]]++;
                }
            }
        } else if (counted != Of.NULLS) {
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
        LongValues result = reuse instanceof LongValues same ? same : new LongValues();
        long[] out = result.reset(count);
        for (int i = 0; i < count; i++) {
            out[i] = counts[groups[i]];
        }
        return result;
    }

    private void countRows(int[] groups, int count) {
        if (counts.length == 1) {
            counts[0] += count;
        } else if (counts.length <= Lanes.MAX_GROUPS) {
            lanes.count(groups, count, counts);
        } else {
            for (int row = 0; row < count; row++) {
                counts[groups[row]]++;
            }
        }
    }
}

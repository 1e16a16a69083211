package scanlab.engine.exec.aggregate;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Values;

/**
 * The least or greatest value of a type that fits 64 bits. Flipping every bit reverses the order of longs, so one loop
 * finds either. Whether a group had any value at all is told by its count, not here.
 */
final class NumberExtreme implements Accumulator {
    private final long flip;
    private final LongValues ordered = new LongValues();
    private long[] least = new long[0];

    NumberExtreme(boolean greatest) {
        flip = greatest ? -1 : 0;
    }

    @Override
    public void grow(int groupCount) {
        int known = least.length;
        if (known < groupCount) {
            least = Arrays.copyOf(least, Accumulator.capacityFor(groupCount));
            Arrays.fill(least, known, least.length, Long.MAX_VALUE);
        }
    }

    @Override
    public void add(Values values, int[] groups, int count) {
        long[] longs = (values instanceof DoubleValues doubles ? doubles.toOrderedLongs(ordered) : (LongValues) values)
                .longs();
        boolean[] nulls = values.nulls();
        long[] best = least;
        if (best.length == 1 && nulls == null) {
            best[0] = leastOf(longs, count, flip, best[0]);
            return;
        }
        for (int row = 0; row < count; row++) {
            // A new record is rare, so this branch is well predicted and spares most stores.
            if ((longs[row] ^ flip) < best[groups[row]] && (nulls == null || !nulls[row])) {
                best[groups[row]] = longs[row] ^ flip;
            }
        }
    }

    private static long leastOf(long[] longs, int count, long flip, long soFar) {
        long least = soFar;
        for (int row = 0; row < count; row++) {
            if ((longs[row] ^ flip) < least) {
                least = longs[row] ^ flip;
            }
        }
        return least;
    }

    /** Doubles are given as {@link DoubleValues#toOrderedLong}. */
    @Override
    public Values state(int[] groups, int count, @Nullable Values reuse) {
        LongValues result = reuse instanceof LongValues same ? same : new LongValues();
        long[] out = result.reset(count);
        for (int i = 0; i < count; i++) {
            out[i] = least[groups[i]] ^ flip;
        }
        return result;
    }
}

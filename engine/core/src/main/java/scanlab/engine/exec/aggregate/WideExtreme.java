package scanlab.engine.exec.aggregate;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Values;
import scanlab.engine.column.WideValues;

/** The least or greatest value of a type that may pass 64 bits. */
final class WideExtreme implements Accumulator {
    private final int wantedSign;
    private long[] highs = new long[0];
    private long[] lows = new long[0];
    private boolean[] seen = new boolean[0];

    WideExtreme(boolean greatest) {
        wantedSign = greatest ? 1 : -1;
    }

    @Override
    public void grow(int groupCount) {
        if (seen.length < groupCount) {
            seen = Arrays.copyOf(seen, Accumulator.capacityFor(groupCount));
            highs = Arrays.copyOf(highs, seen.length);
            lows = Arrays.copyOf(lows, seen.length);
        }
    }

    @Override
    public void add(Values values, int[] groups, int count) {
        for (int row = 0; row < count; row++) {
            int group = groups[row];
            long high = WideValues.high(values, row);
            long low = WideValues.low(values, row);
            if (!values.isNull(row)
                    && (!seen[group]
                            || Integer.signum(WideValues.compare(high, low, highs[group], lows[group]))
                                    == wantedSign)) {
                highs[group] = high;
                lows[group] = low;
                seen[group] = true;
            }
        }
    }

    @Override
    public Values state(int[] groups, int count, @Nullable Values reuse) {
        WideValues extremes = new WideValues();
        extremes.reset(count);
        for (int i = 0; i < count; i++) {
            extremes.set(i, highs[groups[i]], lows[groups[i]]);
            if (!seen[groups[i]]) {
                extremes.setNull(i);
            }
        }
        return extremes.narrowed();
    }

    @Override
    public long usedBytes(int groupCount) {
        return groupCount * (2L * Long.BYTES + 1);
    }
}

package scanlab.engine.exec.group;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Values;
import scanlab.engine.column.WideValues;

/** The least or greatest value of a type that may pass 64 bits. */
final class WideExtreme implements Accumulator {
    private static final int BYTES_PER_GROUP = 72;

    private final int wantedSign;
    private @Nullable BigInteger[] best = new BigInteger[0];

    WideExtreme(boolean greatest) {
        wantedSign = greatest ? 1 : -1;
    }

    @Override
    public void grow(int groupCount) {
        if (best.length < groupCount) {
            best = Arrays.copyOf(best, Accumulator.capacityFor(groupCount));
        }
    }

    @Override
    public void add(Values values, int[] groups, int count) {
        for (int row = 0; row < count; row++) {
            BigInteger old = best[groups[row]];
            if (!values.isNull(row) && (old == null || Integer.signum(compare(values, row, old)) == wantedSign)) {
                best[groups[row]] = WideValues.unscaled(values, row);
            }
        }
    }

    @Override
    public Values state(int[] groups, int count, @Nullable Values reuse) {
        List<@Nullable Object> extremes = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            extremes.add(best[groups[i]]);
        }
        return JavaValues.toValues(extremes, DataType.INT128);
    }

    @Override
    public long usedBytes(int groupCount) {
        return (long) groupCount * BYTES_PER_GROUP;
    }

    /** Makes no object where both fit a long, as nearly all do. */
    private static int compare(Values values, int row, BigInteger old) {
        return values instanceof LongValues longs && old.bitLength() < Long.SIZE
                ? Long.compare(longs.longs()[row], old.longValue())
                : WideValues.unscaled(values, row).compareTo(old);
    }
}

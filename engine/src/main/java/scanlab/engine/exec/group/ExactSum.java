package scanlab.engine.exec.group;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Values;
import scanlab.engine.column.WideValues;

/** Sums integers and decimals exactly. Each sum is a long, and whatever would overflow it is set aside in a BigInteger. */
final class ExactSum implements Accumulator {
    private static final int BYTES_PER_OVERFLOW = 128;

    private final Map<Integer, BigInteger> overflow = new HashMap<>();
    private long[] sums = new long[0];

    @Override
    public void grow(int groupCount) {
        if (sums.length < groupCount) {
            sums = Arrays.copyOf(sums, Accumulator.capacityFor(groupCount));
        }
    }

    @Override
    public void add(Values values, int[] groups, int count) {
        if (values instanceof LongValues longs) {
            for (int row = addUntilOverflow(longs.longs(), groups, 0, count);
                    row < count;
                    row = addUntilOverflow(longs.longs(), groups, row, count)) {
                overflow.merge(groups[row], BigInteger.valueOf(sums[groups[row]]), BigInteger::add);
                sums[groups[row]] = 0;
            }
        } else {
            for (int row = 0; row < count; row++) {
                overflow.merge(groups[row], WideValues.unscaled(values, row), BigInteger::add);
            }
        }
    }

    @Override
    public Values state(int[] groups, int count, @Nullable Values reuse) {
        if (!overflow.isEmpty() && Arrays.stream(groups, 0, count).anyMatch(overflow::containsKey)) {
            WideValues wide = new WideValues();
            BigInteger[] out = wide.reset(count);
            for (int i = 0; i < count; i++) {
                out[i] = overflow.getOrDefault(groups[i], BigInteger.ZERO).add(BigInteger.valueOf(sums[groups[i]]));
            }
            return wide;
        }
        LongValues result = reuse instanceof LongValues same ? same : new LongValues();
        long[] out = result.reset(count);
        for (int i = 0; i < count; i++) {
            out[i] = sums[groups[i]];
        }
        return result;
    }

    @Override
    public long usedBytes(int groupCount) {
        return (long) groupCount * Long.BYTES + (long) overflow.size() * BYTES_PER_OVERFLOW;
    }

    /** Returns the first row that would overflow its group's sum, or {@code count}. */
    private int addUntilOverflow(long[] values, int[] groups, int from, int count) {
        long[] totals = sums;
        int row = from;
        if (totals.length == 1) {
            // One group: the sum stays in a register, and no row waits for the store of the row before.
            long total = totals[0];
            for (; row < count && !overflows(total, values[row]); row++) {
                total += values[row];
            }
            totals[0] = total;
            return row;
        }
        for (; row < count && !overflows(totals[groups[row]], values[row]); row++) {
            totals[groups[row]] += values[row];
        }
        return row;
    }

    private static boolean overflows(long total, long value) {
        long sum = total + value;
        return ((total ^ sum) & (value ^ sum)) < 0;
    }
}

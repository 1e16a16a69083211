package scanlab.engine.exec.aggregate;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;

/**
 * What a variance needs: the count, the mean, and the sum of squared distances from the mean. The textbook way, the sum of
 * squares less the square of the sum, loses every digit when the values are large and close together. Rows are added by
 * Welford's method, and states merged by Chan's.
 */
final class Moments implements Accumulator {
    private static final int COUNT = 0;
    private static final int MEAN = 1;
    private static final int SQUARES = 2;
    private static final int MOMENTS = 3;

    private double[] moments = new double[0];

    /** The sample variance of each state, or its square root; null for fewer than two values. */
    static Values variance(TextValues states, boolean root) {
        DoubleValues result = new DoubleValues();
        double[] out = result.reset(states.size());
        for (int row = 0; row < states.size(); row++) {
            double count = moment(states, row, COUNT);
            double variance = moment(states, row, SQUARES) / (count - 1);
            out[row] = root ? Math.sqrt(variance) : variance;
            if (count < 2) {
                result.setNull(row);
            }
        }
        return result;
    }

    @Override
    public void grow(int groupCount) {
        if (moments.length < MOMENTS * groupCount) {
            moments = Arrays.copyOf(moments, MOMENTS * Accumulator.capacityFor(groupCount));
        }
    }

    @Override
    public void add(Values values, int[] groups, int count) {
        double[] doubles = ((DoubleValues) values).doubles();
        boolean[] nulls = values.nulls();
        for (int row = 0; row < count; row++) {
            if (nulls == null || !nulls[row]) {
                int at = MOMENTS * groups[row];
                double distance = doubles[row] - moments[at + MEAN];
                moments[at + COUNT]++;
                // A reciprocal, so that the slow division does not have to wait for the previous row's mean.
                moments[at + MEAN] += distance * (1 / moments[at + COUNT]);
                moments[at + SQUARES] += distance * (doubles[row] - moments[at + MEAN]);
            }
        }
    }

    @Override
    public void merge(Values state, int[] groups, int count) {
        TextValues states = (TextValues) state;
        for (int row = 0; row < count; row++) {
            double theirs = moment(states, row, COUNT);
            if (theirs > 0) {
                int at = MOMENTS * groups[row];
                double ours = moments[at + COUNT];
                double distance = moment(states, row, MEAN) - moments[at + MEAN];
                double share = theirs / (ours + theirs);
                moments[at + COUNT] += theirs;
                moments[at + MEAN] += distance * share;
                moments[at + SQUARES] += moment(states, row, SQUARES) + ours * share * distance * distance;
            }
        }
    }

    /** The three moments of a group, as 24 bytes. */
    @Override
    public Values state(int[] groups, int count, @Nullable Values reuse) {
        TextValues result = reuse instanceof TextValues same ? same : new TextValues();
        result.reset(count);
        for (int i = 0; i < count; i++) {
            int start = result.allocate(i, MOMENTS * Double.BYTES);
            for (int moment = 0; moment < MOMENTS; moment++) {
                long bits = Double.doubleToRawLongBits(moments[MOMENTS * groups[i] + moment]);
                TextValues.putWord(result.bytes(), start + moment * Double.BYTES, bits);
            }
        }
        return result;
    }

    @Override
    public long usedBytes(int groupCount) {
        return (long) groupCount * MOMENTS * Double.BYTES;
    }

    private static double moment(TextValues states, int row, int moment) {
        return Double.longBitsToDouble(TextValues.wordAt(states.bytes(), states.starts()[row] + moment * Double.BYTES));
    }
}

package scanlab.engine.column;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Floating-point numbers. A FLOAT is widened, which keeps its value and its order. */
public final class DoubleValues extends Values {
    private double[] doubles = new double[0];

    /** Starts over with {@code size} rows, none null, and returns the array to fill. */
    public double[] reset(int size) {
        if (doubles.length < size) {
            doubles = new double[capacityFor(size)];
        }
        resize(size);
        return doubles;
    }

    public double[] doubles() {
        return doubles;
    }

    /**
     * A long that orders and compares as SQL wants the double to: -0.0 equals 0.0, and NaN equals itself and is the
     * greatest value. With it, doubles are filtered, grouped and sorted by the loops written for longs.
     */
    public static long toOrderedLong(double value) {
        long bits = Double.doubleToLongBits(value + 0.0);
        return bits ^ ((bits >> 63) >>> 1);
    }

    /** Rounds every value to 32 bits. For {@code + - * / %} that gives just what arithmetic on floats would. */
    public void roundToFloats() {
        for (int row = 0; row < size(); row++) {
            doubles[row] = (float) doubles[row];
        }
    }

    public static double fromOrderedLong(long ordered) {
        return Double.longBitsToDouble(ordered ^ ((ordered >> 63) >>> 1));
    }

    /** Writes {@link #toOrderedLong} of every value into {@code into}, and returns it. */
    public LongValues toOrderedLongs(LongValues into) {
        long[] ordered = into.reset(size());
        for (int row = 0; row < size(); row++) {
            ordered[row] = toOrderedLong(doubles[row]);
        }
        into.addNullsOf(this);
        return into;
    }

    @Override
    public DoubleValues gather(int[] rows, int count, @Nullable Values reuse) {
        DoubleValues result = gather(doubles, rows, count, reuse);
        result.gatherNulls(this, rows, count);
        return result;
    }

    @Override
    void resetTo(int size) {
        reset(size);
    }

    @Override
    void reserve(int capacity) {
        if (doubles.length < capacity) {
            doubles = Arrays.copyOf(doubles, capacity);
        }
    }

    @Override
    Object box(int row, DataType type) {
        if (type.kind() == DataType.Kind.FLOAT) {
            return (float) doubles[row];
        }
        return doubles[row];
    }

    @Override
    void clear(int row) {
        doubles[row] = 0;
    }

    /** The values at these positions of an array, in {@code reuse} if that is of this class. */
    public static DoubleValues gather(double[] from, int[] rows, int count, @Nullable Values reuse) {
        DoubleValues result = reuse instanceof DoubleValues same ? same : new DoubleValues();
        double[] to = result.reset(count);
        for (int i = 0; i < count; i++) {
            to[i] = from[rows[i]];
        }
        return result;
    }
}

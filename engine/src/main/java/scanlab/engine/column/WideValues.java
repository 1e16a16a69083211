package scanlab.engine.column;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Unscaled exact numbers, for the rare batch of a {@linkplain DataType#isWide wide} type in which some value needs more
 * than 64 bits. One object a value: right, and slow.
 */
public final class WideValues extends Values {
    private BigInteger[] integers = new BigInteger[0];

    /** Starts over with {@code size} rows, none null, and returns the array to fill. */
    public BigInteger[] reset(int size) {
        if (integers.length < size) {
            integers = new BigInteger[capacityFor(size)];
        }
        resize(size);
        return integers;
    }

    public BigInteger[] integers() {
        return integers;
    }

    /** The 128-bit number with these two halves. */
    public static BigInteger join(long high, long low) {
        return new BigInteger(
                ByteBuffer.allocate(2 * Long.BYTES).putLong(high).putLong(low).array());
    }

    /** The unscaled value of an exact number, whichever of its two forms the batch has. */
    public static BigInteger unscaled(Values values, int row) {
        return values instanceof WideValues wide
                ? wide.integers[row]
                : BigInteger.valueOf(((LongValues) values).longs()[row]);
    }

    @Override
    public WideValues gather(int[] rows, int count, @Nullable Values reuse) {
        WideValues result = reuse instanceof WideValues same ? same : new WideValues();
        BigInteger[] to = result.reset(count);
        for (int i = 0; i < count; i++) {
            to[i] = integers[rows[i]];
        }
        result.gatherNulls(this, rows, count);
        return result;
    }

    @Override
    void resetTo(int size) {
        reset(size);
    }

    @Override
    void reserve(int capacity) {
        if (integers.length < capacity) {
            integers = Arrays.copyOf(integers, capacity);
        }
    }

    @Override
    Object box(int row, DataType type) {
        return type.isInteger() ? integers[row] : new BigDecimal(integers[row], type.scale());
    }

    @Override
    void clear(int row) {
        integers[row] = BigInteger.ZERO;
    }
}

package scanlab.engine.column;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Unscaled exact numbers of 128 bits, for a batch of a {@linkplain DataType#isWide wide} type in which some value may need
 * more than 64. Each is two longs in two's complement: a signed high half, and an unsigned low half.
 */
public final class WideValues extends Values {
    private final LongValues narrow = new LongValues();
    private long[] highs = new long[0];
    private long[] lows = new long[0];

    /** Starts over with {@code size} rows, none null, each of which must then be {@link #set}. */
    public void reset(int size) {
        if (lows.length < size) {
            highs = new long[capacityFor(size)];
            lows = new long[highs.length];
        }
        resize(size);
    }

    public long[] highs() {
        return highs;
    }

    public long[] lows() {
        return lows;
    }

    public void set(int row, long high, long low) {
        highs[row] = high;
        lows[row] = low;
    }

    /** Throws {@code ArithmeticException} if the number needs more than 128 bits. */
    public void set(int row, BigInteger unscaled) {
        set(row, unscaled.shiftRight(Long.SIZE).longValueExact(), unscaled.longValue());
    }

    /** The high half of an exact number, whichever of its two forms the batch has. */
    public static long high(Values values, int row) {
        return values instanceof WideValues wide ? wide.highs[row] : ((LongValues) values).longs()[row] >> 63;
    }

    /** The low half of an exact number, whichever of its two forms the batch has. */
    public static long low(Values values, int row) {
        return values instanceof WideValues wide ? wide.lows[row] : ((LongValues) values).longs()[row];
    }

    /** Whether the low half alone, read as signed, is the number. */
    public static boolean fitsLong(Values values, int row) {
        return high(values, row) == low(values, row) >> 63;
    }

    public static int compare(long high, long low, long otherHigh, long otherLow) {
        return high != otherHigh ? Long.compare(high, otherHigh) : Long.compareUnsigned(low, otherLow);
    }

    /** What an addition of two low halves that gave {@code sum} carries into the high half: 0 or 1. */
    public static long carry(long low, long otherLow, long sum) {
        return ((low & otherLow) | ((low | otherLow) & ~sum)) >>> 63;
    }

    /** The same numbers as longs if they all fit, so that the faster loops take them. */
    public Values narrowed() {
        for (int row = 0; row < size(); row++) {
            if (!fitsLong(this, row)) {
                return this;
            }
        }
        System.arraycopy(lows, 0, narrow.reset(size()), 0, size());
        narrow.addNullsOf(this);
        return narrow;
    }

    /** The 128-bit number with these two halves. */
    public static BigInteger join(long high, long low) {
        return high == low >> 63
                ? BigInteger.valueOf(low)
                : new BigInteger(ByteBuffer.allocate(2 * Long.BYTES)
                        .putLong(high)
                        .putLong(low)
                        .array());
    }

    /** The unscaled value of an exact number as an object, whichever of its two forms the batch has. */
    public static BigInteger unscaled(Values values, int row) {
        return join(high(values, row), low(values, row));
    }

    @Override
    public WideValues gather(int[] rows, int count, @Nullable Values reuse) {
        WideValues result = reuse instanceof WideValues same ? same : new WideValues();
        result.reset(count);
        for (int i = 0; i < count; i++) {
            result.set(i, highs[rows[i]], lows[rows[i]]);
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
        if (lows.length < capacity) {
            highs = Arrays.copyOf(highs, capacity);
            lows = Arrays.copyOf(lows, capacity);
        }
    }

    @Override
    Object box(int row, DataType type) {
        BigInteger unscaled = unscaled(this, row);
        return type.isInteger() ? unscaled : new BigDecimal(unscaled, type.scale());
    }

    @Override
    void clear(int row) {
        set(row, 0, 0);
    }
}

package scanlab.engine.column;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Integers, decimals, booleans, dates and times. Anyone may read them as longs.
 *
 * <p>Values that are known to be small may be held as ints instead: the narrow form. A SIMD instruction takes twice as
 * many of those, and knowing their size spares the checks for overflow. Only the commonest loops take that form. Any
 * other reader calls {@link #longs}, which widens them, and from then on whoever fills this object gives it longs.
 * Since reading may so change it, a narrow one is never shared among threads.
 */
public final class LongValues extends Values {
    /** What an int holds, not counting the sign. */
    public static final int INT_BITS = Integer.SIZE - 1;

    private long[] longs = new long[0];
    private int[] ints = new int[0];
    private boolean isNarrow;
    private int bits;
    private boolean readerWantsLongs;

    /** Starts over with {@code size} rows, none null, and returns the array to fill. */
    public long[] reset(int size) {
        if (longs.length < size) {
            longs = new long[capacityFor(size)];
        }
        isNarrow = false;
        resize(size);
        return longs;
    }

    /** Whether values of this many bits, not counting the sign, should be given to {@link #resetNarrow}. */
    public boolean takesNarrow(int valueBits) {
        return valueBits <= INT_BITS && !readerWantsLongs;
    }

    /** Like {@link #reset}, for values from -2^bits up to, but not including, 2^bits. */
    public int[] resetNarrow(int size, int valueBits) {
        if (ints.length < size) {
            ints = new int[capacityFor(size)];
        }
        isNarrow = true;
        bits = valueBits;
        resize(size);
        return ints;
    }

    public long[] longs() {
        if (isNarrow) {
            widen();
        }
        return longs;
    }

    private void widen() {
        longs = longs.length < size() ? new long[capacityFor(size())] : longs;
        for (int row = 0; row < size(); row++) {
            longs[row] = ints[row];
        }
        isNarrow = false;
        readerWantsLongs = true;
    }

    public boolean isNarrow() {
        return isNarrow;
    }

    /** Valid only while {@link #isNarrow}, and otherwise stale. */
    public int[] ints() {
        return ints;
    }

    /** No value needs more bits than this, not counting the sign. */
    public int bits() {
        return isNarrow ? bits : Long.SIZE - 1;
    }

    /** The bits that the largest of these values needs, not counting the sign. */
    public static int bitsOf(long[] values, int count) {
        long magnitudes = 0;
        for (int row = 0; row < count; row++) {
            magnitudes |= values[row] ^ (values[row] >> 63);
        }
        return Long.SIZE - Long.numberOfLeadingZeros(magnitudes);
    }

    /** Takes the narrow form if every value fits it. That is worth a pass for a dictionary, whose entries are used often. */
    public void narrowIfSmall() {
        bits = bitsOf(longs(), size());
        isNarrow = bits <= INT_BITS;
        ints = isNarrow
                ? Arrays.stream(longs, 0, size()).mapToInt(value -> (int) value).toArray()
                : ints;
    }

    /** 1 if {@code x < y}, else 0: the sign of {@code x - y}, corrected where the subtraction wraps; no branch to mispredict. */
    public static int isLess(long x, long y) {
        long difference = x - y;
        return (int) ((difference ^ ((x ^ y) & (difference ^ x))) >>> 63);
    }

    /** How far a value lies above {@code least}, or {@code size} if that is not from 0 to {@code size - 1}. It has no branch. */
    public static int placeIn(long value, long least, int size) {
        long offset = value - least;
        long isOutside = (offset | (size - 1 - offset)) >> 63;
        return (int) (offset ^ ((offset ^ size) & isOutside));
    }

    /** For booleans: selects the rows that are true. A null holds 0, so it counts as false. */
    public void selectTrue(Selection into) {
        long[] truth = longs();
        int[] rows = into.begin(size());
        int count = 0;
        for (int row = 0; row < size(); row++) {
            // Always write, and step on only for a match: an if here would be mispredicted every few rows.
            rows[count] = row;
            count += (int) truth[row];
        }
        into.finish(count);
    }

    /** Whether every value, and the 0 under each null, is from {@code min} to {@code max}. */
    public boolean allWithin(long min, long max) {
        if (min <= -1L << bits() && ~(-1L << bits()) <= max) {
            return true;
        }
        long[] values = longs();
        for (int row = 0; row < size(); row++) {
            if (values[row] < min || values[row] > max) {
                return false;
            }
        }
        return true;
    }

    @Override
    public LongValues gather(int[] rows, int count, @Nullable Values reuse) {
        LongValues result;
        // A new object may be kept and shared, so it gets longs.
        if (reuse instanceof LongValues same && same.takesNarrow(bits())) {
            result = same;
            gather(ints, rows, count, same.resetNarrow(count, bits));
        } else {
            result = gather(longs(), rows, count, reuse);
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
        if (longs.length < capacity) {
            longs = Arrays.copyOf(longs, capacity);
        }
    }

    @Override
    Object box(int row, DataType type) {
        return JavaValues.fromLong(isNarrow ? ints[row] : longs[row], type);
    }

    @Override
    void clear(int row) {
        if (isNarrow) {
            ints[row] = 0;
        } else {
            longs[row] = 0;
        }
    }

    @Override
    void clearWhere(boolean[] marked) {
        long[] values = longs();
        for (int row = 0; row < size(); row++) {
            values[row] &= marked[row] ? 0 : -1;
        }
    }

    /** The values at these positions of an array, in {@code reuse} if that is of this class. */
    public static LongValues gather(long[] from, int[] rows, int count, @Nullable Values reuse) {
        LongValues result = reuse instanceof LongValues same ? same : new LongValues();
        long[] to = result.reset(count);
        for (int i = 0; i < count; i++) {
            to[i] = from[rows[i]];
        }
        return result;
    }

    /** The same for the narrow form. */
    public static void gather(int[] from, int[] rows, int count, int[] to) {
        for (int i = 0; i < count; i++) {
            to[i] = from[rows[i]];
        }
    }

    /** The values at these dictionary codes. One-byte codes are read where they are stored. */
    public LongValues lookUp(CodedValues codes, @Nullable Values reuse) {
        if (nulls() == null && reuse instanceof LongValues same && same.takesNarrow(bits())) {
            codes.lookUp(ints, same.resetNarrow(codes.size(), bits));
            return same;
        }
        return gather(codes.codes(), codes.size(), reuse);
    }
}

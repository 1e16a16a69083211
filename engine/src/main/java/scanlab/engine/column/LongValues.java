package scanlab.engine.column;

import org.jspecify.annotations.Nullable;

/** Integers, decimals, booleans, dates and timestamps, each widened to a {@code long}. */
public final class LongValues extends Values {
    private long[] longs = new long[0];

    /** Starts over with {@code size} rows, none null, and returns the array to fill. */
    public long[] reset(int size) {
        if (longs.length < size) {
            longs = new long[capacityFor(size)];
        }
        resize(size);
        return longs;
    }

    public long[] longs() {
        return longs;
    }

    @Override
    public LongValues gather(int[] rows, int count, @Nullable Values reuse) {
        LongValues result = reuse instanceof LongValues same ? same : new LongValues();
        long[] from = longs;
        long[] to = result.reset(count);
        for (int i = 0; i < count; i++) {
            to[i] = from[rows[i]];
        }
        result.gatherNulls(this, rows, count);
        return result;
    }

    @Override
    void resetTo(int size) {
        reset(size);
    }

    @Override
    Object box(int row, DataType type) {
        return JavaValues.fromLong(longs[row], type);
    }

    @Override
    void clear(int row) {
        longs[row] = 0;
    }

    @Override
    void clearWhere(boolean[] marked) {
        for (int row = 0; row < size(); row++) {
            longs[row] &= marked[row] ? 0 : -1;
        }
    }
}

package scanlab.engine.column;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One column of a batch. Whoever fills it reuses it for the next batch, so a reader that wants to keep the values
 * copies them, and never writes to them.
 *
 * <p>A null row holds 0 or empty text. Many loops, a sum for one, then need not look at the mask at all.
 */
public abstract sealed class Values permits LongValues, DoubleValues, WideValues, TextValues, CodedValues {
    private int size;
    private boolean hasNulls;
    private boolean[] mask = new boolean[0];

    /** Empty working memory in the usual form for a type. */
    public static Values of(DataType type) {
        if (type.isTextOrBytes()) {
            return new TextValues();
        }
        return type.isFloatingPoint() ? new DoubleValues() : new LongValues();
    }

    public final int size() {
        return size;
    }

    /** True at each null row, or no array at all when no row is null. The array may be longer than {@link #size}. */
    public boolean @Nullable [] nulls() {
        return hasNulls ? mask : null;
    }

    public boolean isNull(int row) {
        return hasNulls && mask[row];
    }

    /** Marks a row as null and clears its value. */
    public final void setNull(int row) {
        writableNulls()[row] = true;
        clear(row);
    }

    /** The mask, for a loop that sets many nulls. That loop must leave 0 or empty text in the rows that it marks. */
    public final boolean[] writableNulls() {
        if (!hasNulls) {
            if (mask.length < size) {
                mask = new boolean[capacityFor(size)];
            }
            Arrays.fill(mask, 0, size, false);
            hasNulls = true;
        }
        return mask;
    }

    /** Makes every row null here that is null in {@code other}. */
    public final void addNullsOf(Values other) {
        boolean[] theirs = other.nulls();
        if (theirs != null) {
            boolean[] ours = writableNulls();
            for (int row = 0; row < size; row++) {
                ours[row] |= theirs[row];
            }
            clearWhere(theirs);
        }
    }

    /**
     * Copies the values at {@code rows[0..count)}, in that order, into {@code reuse} if it is of this class, or else
     * into a new object. Text is not copied: the result points at the same bytes.
     */
    public abstract Values gather(int[] rows, int count, @Nullable Values reuse);

    /** The value as a Java object; see {@link JavaValues}. For results and messages, never for an inner loop. */
    public final @Nullable Object get(int row, DataType type) {
        return isNull(row) ? null : box(row, type);
    }

    /** Starts over with {@code size} rows, for code that fills values of any class. */
    abstract void resetTo(int size);

    /** Makes room for {@code capacity} rows and keeps the values. */
    abstract void reserve(int capacity);

    abstract Object box(int row, DataType type);

    abstract void clear(int row);

    void clearWhere(boolean[] marked) {
        for (int row = 0; row < size; row++) {
            if (marked[row]) {
                clear(row);
            }
        }
    }

    final void resize(int newSize) {
        size = newSize;
        hasNulls = false;
    }

    /** Adds rows, none null, after those that are there. */
    final void growTo(int newSize) {
        int capacity = Math.max(newSize, Integer.highestOneBit(newSize - 1) << 1);
        reserve(capacity);
        if (hasNulls) {
            mask = mask.length < newSize ? Arrays.copyOf(mask, capacity) : mask;
            Arrays.fill(mask, size, newSize, false);
        }
        size = newSize;
    }

    final void gatherNulls(Values from, int[] rows, int count) {
        if (from.hasNulls) {
            boolean[] ours = writableNulls();
            for (int i = 0; i < count; i++) {
                ours[i] = from.mask[rows[i]];
            }
        }
    }

    /** Rounds up to a power of two, so that batches of slightly different sizes do not each allocate. */
    public static int capacityFor(int size) {
        return size <= 1 || size > Batch.MAX_ROWS ? size : Integer.highestOneBit(size - 1) << 1;
    }
}

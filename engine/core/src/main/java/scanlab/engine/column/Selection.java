package scanlab.engine.column;

import java.util.stream.IntStream;

/** The positions, ascending, of the rows of a batch that are still wanted. Reused from batch to batch. */
public final class Selection {
    private static final int[] FIRST_ROWS = IntStream.range(0, Batch.MAX_ROWS).toArray();

    private int[] buffer = new int[0];
    private int[] rows = FIRST_ROWS;
    private int count;

    public static Selection all(int count) {
        return new Selection().selectAll(count);
    }

    /** Selects rows 0 to {@code count - 1}. */
    public Selection selectAll(int count) {
        this.rows = count <= FIRST_ROWS.length
                ? FIRST_ROWS
                : IntStream.range(0, count).toArray();
        this.count = count;
        return this;
    }

    /**
     * An array to write up to {@code capacity} positions into; {@link #finish} then says how many there are. It may be
     * the array that {@link #rows} returned, which is safe for a loop that only drops rows.
     */
    public int[] begin(int capacity) {
        if (buffer.length < capacity) {
            buffer = new int[Values.capacityFor(capacity)];
        }
        return buffer;
    }

    public Selection finish(int count) {
        this.rows = buffer;
        this.count = count;
        return this;
    }

    /** Drops all rows after the first {@code most}. */
    public void keepFirst(long most) {
        count = (int) Math.min(count, most);
    }

    /** Turns positions among the rows of {@code outer} into positions in the batch that {@code outer} selects from. */
    public void mapThrough(Selection outer) {
        if (!outer.isDense()) {
            int[] from = rows;
            int[] to = begin(count);
            for (int i = 0; i < count; i++) {
                to[i] = outer.rows[from[i]];
            }
            finish(count);
        }
    }

    /** The positions, in the first {@link #count} slots. Not to be written to. */
    public int[] rows() {
        return rows;
    }

    public int count() {
        return count;
    }

    /** Whether the rows are 0 to {@code count - 1} with no gap, so that a bulk copy can stand in for a gather. */
    public boolean isDense() {
        return count == 0 || rows[count - 1] == count - 1;
    }
}

package scanlab.engine.format.json;

import java.util.Arrays;

/** One key's values in one block, as text. A row where the key is null or missing has no cell, and costs nothing. */
final class JsonCells {
    private final String name;
    private final boolean wanted;
    private final long firstPosition;
    private final int firstOrdinal;
    private boolean hasParts;

    private int count;
    private int[] rows = new int[4];
    private int[] starts = new int[4];
    private int[] ends = new int[4];
    private Kind[] kinds = new Kind[4];

    /**
     * @param wanted whether to keep the values' text
     * @param firstPosition the row where this worker first saw the key
     * @param firstOrdinal how many keys stood before it in that row
     */
    JsonCells(String name, boolean wanted, long firstPosition, int firstOrdinal) {
        this.name = name;
        this.wanted = wanted;
        this.firstPosition = firstPosition;
        this.firstOrdinal = firstOrdinal;
    }

    void add(int row, Kind kind, int start, int end) {
        if (count > 0 && rows[count - 1] == row) {
            kinds[count - 1] = Kind.REPEAT;
            return;
        }
        if (count == rows.length) {
            rows = Arrays.copyOf(rows, 2 * count);
            starts = Arrays.copyOf(starts, 2 * count);
            ends = Arrays.copyOf(ends, 2 * count);
            kinds = Arrays.copyOf(kinds, 2 * count);
        }
        rows[count] = row;
        starts[count] = start;
        ends[count] = end;
        kinds[count++] = kind;
    }

    void clear() {
        count = 0;
    }

    /** Notes that the key has held an object with keys of its own. */
    void markParts() {
        hasParts = true;
    }

    boolean hasParts() {
        return hasParts;
    }

    String name() {
        return name;
    }

    boolean isWanted() {
        return wanted;
    }

    long firstPosition() {
        return firstPosition;
    }

    int firstOrdinal() {
        return firstOrdinal;
    }

    int count() {
        return count;
    }

    /** The first cell in this row or a later one. */
    int firstFrom(int row) {
        int found = Arrays.binarySearch(rows, 0, count, row);
        return found >= 0 ? found : -found - 1;
    }

    int row(int cell) {
        return rows[cell];
    }

    int start(int cell) {
        return starts[cell];
    }

    int end(int cell) {
        return ends[cell];
    }

    Kind kind(int cell) {
        return kinds[cell];
    }
}

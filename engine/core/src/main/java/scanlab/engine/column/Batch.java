package scanlab.engine.column;

import java.util.List;

/** A few thousand rows on their way through the engine: small enough to stay in the processor's cache. Reused. */
public final class Batch {
    public static final int MAX_ROWS = 4096;

    private final Values[] columns;
    private int rows;

    public Batch(int columnCount) {
        columns = new Values[columnCount];
    }

    public static Batch of(int rows, List<? extends Values> columns) {
        Batch batch = new Batch(columns.size());
        columns.toArray(batch.columns);
        batch.rows = rows;
        return batch;
    }

    public int rows() {
        return rows;
    }

    public void setRows(int rows) {
        this.rows = rows;
    }

    public int columnCount() {
        return columns.length;
    }

    public Values column(int index) {
        return columns[index];
    }

    public void setColumn(int index, Values values) {
        columns[index] = values;
    }

    /** Fills {@code into} with the rows at {@code positions[0..count)}, reusing its columns, and returns it. */
    public Batch gather(int[] positions, int count, Batch into) {
        for (int index = 0; index < columns.length; index++) {
            into.columns[index] = columns[index].gather(positions, count, into.columns[index]);
        }
        into.rows = count;
        return into;
    }
}

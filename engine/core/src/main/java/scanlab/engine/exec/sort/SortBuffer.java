package scanlab.engine.exec.sort;

import java.util.List;
import java.util.function.Consumer;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Schema;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.ValuesBuilder;
import scanlab.engine.expr.SortKey;

/** Rows that one thread has collected, with their encoded keys, until it is time to sort them. */
final class SortBuffer {
    private static final int SORTING_BYTES_PER_ROW = 2 * (Long.BYTES + Integer.BYTES);
    private static final int BYTES_PER_BATCH = 1 << 20;

    private final KeyEncoder encoder;
    private final List<ValuesBuilder> columns;
    private final ValuesBuilder keys = new ValuesBuilder(DataType.BYTES);
    private final Batch sorted;

    SortBuffer(List<SortKey> sortKeys, Schema schema) {
        encoder = new KeyEncoder(sortKeys, schema);
        columns = schema.types().stream().map(ValuesBuilder::new).toList();
        sorted = new Batch(schema.size());
    }

    void add(Batch batch) {
        keys.append(encoder.encode(batch));
        for (int index = 0; index < columns.size(); index++) {
            columns.get(index).append(batch.column(index));
        }
    }

    int rows() {
        return keys.values().size();
    }

    long usedBytes() {
        return keys.usedBytes()
                + (long) rows() * SORTING_BYTES_PER_ROW
                + columns.stream().mapToLong(ValuesBuilder::usedBytes).sum();
    }

    /** How many rows to put in a batch: fewer than usual where rows are very long. */
    int rowsPerBatch(int usual) {
        return (int) Math.max(1, Math.min(usual, (long) BYTES_PER_BATCH * rows() / Math.max(1, usedBytes())));
    }

    /** Hands out the first {@code most} rows in sorted order, and is then empty. */
    void drainSorted(int most, int batchRows, Consumer<Batch> out) {
        int[] order = RadixSort.order((TextValues) keys.values());
        Batch all = Batch.of(rows(), columns.stream().map(ValuesBuilder::values).toList());
        int wanted = Math.min(most, order.length);
        int[] positions = new int[rowsPerBatch(batchRows)];
        for (int from = 0; from < wanted; from += positions.length) {
            int count = Math.min(positions.length, wanted - from);
            System.arraycopy(order, from, positions, 0, count);
            out.accept(all.gather(positions, count, sorted));
        }
        keys.reset(0);
        columns.forEach(column -> column.reset(0));
    }
}

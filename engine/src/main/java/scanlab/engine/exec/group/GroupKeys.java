package scanlab.engine.exec.group;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;

/** Numbers the distinct values of some key columns 0, 1, 2... in order of first sight. Null is a value like any other. */
interface GroupKeys {
    /** For keys that are the first columns of a batch. An {@link IdCache} may have up to 2^cacheBits codes. */
    static GroupKeys of(List<DataType> types, int cacheBits) {
        List<GroupKeys> parts = new ArrayList<>();
        for (int column = 0; column < types.size(); column++) {
            DataType type = types.get(column);
            parts.add(type.isTextOrBytes() ? new TextKeys(column) : new NumberKeys(column, type, cacheBits));
        }
        while (parts.size() > TupleKeys.MAX_PARTS) {
            // The new tuple joins the back of the queue, so that thousands of keys still make a shallow tree.
            List<GroupKeys> first = parts.subList(0, TupleKeys.MAX_PARTS);
            GroupKeys tuple = new TupleKeys(first, cacheBits);
            first.clear();
            parts.add(tuple);
        }
        if (parts.isEmpty()) {
            return new NoKeys();
        }
        return parts.size() == 1 ? parts.get(0) : new TupleKeys(parts, cacheBits);
    }

    /** Writes each row's group number to {@code ids}. */
    void assign(Batch batch, int[] ids);

    /** Sets the key columns of {@code into} to the keys of these groups. Threads may do so at once. */
    void read(int[] ids, int count, Batch into);

    int size();

    /** About how many bytes the keys take, spare capacity aside. */
    long usedBytes();

    /** An aggregate with no GROUP BY has one group, even when it has no rows. */
    final class NoKeys implements GroupKeys {
        @Override
        public void assign(Batch batch, int[] ids) {
            Arrays.fill(ids, 0, batch.rows(), 0);
        }

        @Override
        public void read(int[] ids, int count, Batch into) {}

        @Override
        public int size() {
            return 1;
        }

        @Override
        public long usedBytes() {
            return 0;
        }
    }
}

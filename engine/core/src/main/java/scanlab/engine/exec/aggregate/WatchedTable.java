package scanlab.engine.exec.aggregate;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;
import scanlab.engine.exec.hash.RadixPartitioner;

/** One thread's table, until that grows too large. Then its groups go to {@link Partitions}, and so does all later input. */
final class WatchedTable {
    private final Predicate<GroupTable> isTooLarge;
    private final Consumer<GroupTable> onPartitioned;
    private final Partitions partitions;
    private final Map<AggregateInput, RadixPartitioner> partitioners = new EnumMap<>(AggregateInput.class);
    private @Nullable GroupTable table;

    WatchedTable(
            GroupTable table,
            Predicate<GroupTable> isTooLarge,
            Consumer<GroupTable> onPartitioned,
            Partitions partitions) {
        this.table = table;
        this.isTooLarge = isTooLarge;
        this.onPartitioned = onPartitioned;
        this.partitions = partitions;
    }

    void add(AggregateInput kind, Batch batch) {
        if (table == null) {
            partitioners.computeIfAbsent(kind, partitions::newPartitioner).add(batch);
            return;
        }
        kind.addTo(table, batch);
        if (isTooLarge.test(table)) {
            partitionEverything();
        }
    }

    /** The table; null once it has gone to the partitions. */
    @Nullable
    GroupTable whole() {
        return table;
    }

    /** Hands all that this thread still holds to the partitions. */
    void partitionEverything() {
        GroupTable full = table;
        table = null;
        if (full != null) {
            onPartitioned.accept(full);
            full.forEachStateBatch(Batch.MAX_ROWS, states -> add(AggregateInput.STATES, states));
        }
        partitioners.values().forEach(RadixPartitioner::flush);
        partitioners.clear();
    }
}

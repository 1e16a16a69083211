package scanlab.engine.exec.aggregate;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import scanlab.engine.error.MemoryLimitException;
import scanlab.engine.exec.hash.RadixPartitioner;
import scanlab.engine.exec.pipeline.RunContext;
import scanlab.engine.exec.spill.BatchCodec;
import scanlab.engine.exec.spill.SpillFile;

/**
 * Groups split by the hash of their keys. All rows with one key land in the same partition, so each partition is
 * aggregated on its own: in a table that fits the cache, by any thread, and from disk if memory is short.
 */
final class Partitions implements AutoCloseable {
    private static final int COUNT = RadixPartitioner.PARTITIONS;

    /** An array that has just doubled is half empty, and for a moment its old copy is alive as well. */
    private static final int GROWTH_ALLOWANCE = 3;

    /** A partition's keys are few and spread over the whole range, so only a small {@code IdCache} can pay. */
    static final int CACHE_BITS = 10;

    private final RunContext run;
    private final AggregateLayout layout;
    private final int level;
    private final @Nullable Partition[] partitions = new Partition[COUNT];
    private @Nullable SpillFile file;

    /** @param level how often these groups have been partitioned before. Each level hashes differently. */
    Partitions(RunContext run, AggregateLayout layout, int level) {
        this.run = run;
        this.layout = layout;
        this.level = level;
    }

    static boolean outgrows(GroupTable table, long budgetBytes) {
        return table.usedBytes() > budgetBytes / GROWTH_ALLOWANCE;
    }

    RadixPartitioner newPartitioner(AggregateInput kind) {
        BatchCodec codec = new BatchCodec();
        return new RadixPartitioner(
                layout.keyTypes().size(), level, (block, index) -> get(index).add(kind, block, codec));
    }

    private synchronized Partition get(int index) {
        Partition partition = partitions[index];
        if (partition == null) {
            // Half of the budget is kept for reading partitions back. Deeper levels exist only because memory is short.
            long budget = level == 0 ? run.threadBudget() * run.threads() / 2 / COUNT : 0;
            partition = new Partition(layout, budget, this::file);
            partitions[index] = partition;
        }
        return partition;
    }

    /** Aggregates one partition to the end, hands out its groups as one table or more, and lets go of it. */
    void drain(int index, Consumer<GroupTable> out) {
        Partition partition = take(index);
        if (partition == null || run.workers().shouldStop()) {
            return;
        }
        if (!partition.isOnDisk()) {
            out.accept(partition.absorbWaitingBlocks());
            return;
        }
        try (Partitions finer = new Partitions(run, layout, level + 1)) {
            WatchedTable groups = new WatchedTable(
                    new GroupTable(layout, CACHE_BITS), this::needsFinerPartitions, table -> {}, finer);
            partition.readFromDisk(groups::add);
            GroupTable whole = groups.whole();
            if (whole != null) {
                out.accept(whole);
                return;
            }
            groups.partitionEverything();
            for (int part = 0; part < COUNT; part++) {
                finer.drain(part, out);
            }
        }
    }

    @Override
    public synchronized void close() {
        if (file != null) {
            file.close();
        }
    }

    private boolean needsFinerPartitions(GroupTable table) {
        // A floor, so that any budget, however small, makes progress.
        if (!outgrows(table, Math.max(4 << 20, run.threadBudget()))) {
            return false;
        }
        if (table.size() == 1 && layout.keepsAllValues()) {
            throw new MemoryLimitException(
                    "A single group needs more memory than this question may use. A median keeps"
                            + " all of a group's values and cannot spill them: raise --memory or the heap (-Xmx), or use fewer --threads.");
        }
        // One long key cannot be split any further, and does not grow.
        return table.size() > 1;
    }

    private synchronized @Nullable Partition take(int index) {
        Partition partition = partitions[index];
        partitions[index] = null;
        return partition;
    }

    private synchronized SpillFile file() {
        if (file == null) {
            file = run.newSpillFile();
        }
        return file;
    }
}

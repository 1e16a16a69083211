package scanlab.engine.exec.group;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import scanlab.engine.error.MemoryLimitException;
import scanlab.engine.exec.pipeline.Run;
import scanlab.engine.exec.spill.SpillFile;

/**
 * Groups split by the hash of their keys. All rows with one key land in the same partition, so each partition is
 * aggregated on its own: in a table that fits the cache, by any thread, and from disk if memory is short.
 */
final class Partitions implements AutoCloseable {
    static final int COUNT = 64;

    private final Run run;
    private final Recipe recipe;
    private final int level;
    private final @Nullable Partition[] partitions = new Partition[COUNT];
    private @Nullable SpillFile file;

    /** @param level how often these groups have been partitioned before. Each level hashes differently. */
    Partitions(Run run, Recipe recipe, int level) {
        this.run = run;
        this.recipe = recipe;
        this.level = level;
    }

    int level() {
        return level;
    }

    synchronized Partition get(int index) {
        Partition partition = partitions[index];
        if (partition == null) {
            // Half of the budget is kept for reading partitions back. Deeper levels exist only because memory is short.
            long budget = level == 0 ? run.threadBudget() * run.threads() / 2 / COUNT : 0;
            partition = new Partition(recipe, budget, this::file);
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
        try (Partitions finer = new Partitions(run, recipe, level + 1)) {
            Grouper grouper = new Grouper(recipe, GroupTable.forPartition(recipe), this::needsFinerPartitions, finer);
            partition.readFromDisk(grouper::add);
            GroupTable whole = grouper.table();
            if (whole != null) {
                out.accept(whole);
                return;
            }
            grouper.dealEverything();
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
        if (!table.outgrows(Math.max(4 << 20, run.threadBudget()))) {
            return false;
        }
        if (table.size() == 1 && recipe.keepsAllValues()) {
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

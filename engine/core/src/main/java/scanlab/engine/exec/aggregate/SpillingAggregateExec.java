package scanlab.engine.exec.aggregate;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import scanlab.engine.exec.hash.RadixPartitioner;
import scanlab.engine.exec.pipeline.PhysicalOperator;
import scanlab.engine.exec.pipeline.PhysicalOperator.PipelineBreaker;
import scanlab.engine.exec.pipeline.RunContext;

/**
 * A {@link HashAggregateExec} within a memory budget. It watches each thread's table. While they fit the budget and the
 * processor's cache, it does nothing more. Once one does not, all groups go to {@link Partitions}, which can spill.
 */
final class SpillingAggregateExec implements PipelineBreaker {
    /** Past this a table leaves the cache, and every array that a row touches costs some 10 ns instead of 1. */
    private static final int MAX_GROUPS_IN_CACHE = 110_000;

    private final RunContext run;
    private final AggregateLayout layout;
    private final HashAggregateExec inMemory;
    private final Partitions partitions;
    private final List<WatchedTable> tables = new ArrayList<>();
    private final PhysicalOperator rows = inputOf(AggregateInput.ROWS);

    SpillingAggregateExec(RunContext run, AggregateLayout layout) {
        this.run = run;
        this.layout = layout;
        this.inMemory = new HashAggregateExec(run, layout);
        this.partitions = new Partitions(run, layout, 0);
        run.claimBudget();
    }

    @Override
    public Worker newWorker() {
        return rows.newWorker();
    }

    /** A way in for one pipeline. Each uses the tables of those before it, so there is still only one for each thread. */
    PhysicalOperator inputOf(AggregateInput kind) {
        AtomicInteger workers = new AtomicInteger();
        return () -> {
            WatchedTable table = tableOf(workers.getAndIncrement());
            return batch -> table.add(kind, batch);
        };
    }

    private synchronized WatchedTable tableOf(int worker) {
        while (tables.size() <= worker) {
            tables.add(new WatchedTable(inMemory.newTable(), this::isTooLarge, inMemory::forget, partitions));
        }
        return tables.get(worker);
    }

    private boolean isTooLarge(GroupTable table) {
        return table.size() > MAX_GROUPS_IN_CACHE || Partitions.outgrows(table, run.threadBudget());
    }

    @Override
    public void pushResult(PhysicalOperator next) {
        if (tables.stream().allMatch(table -> table.whole() != null)) {
            tables.clear();
            inMemory.pushResult(next);
            return;
        }
        run.workers().run(tables.size(), thread -> tables.get(thread).partitionEverything());
        run.pushMorsels(
                RadixPartitioner.PARTITIONS,
                next,
                () -> (partition, out) -> partitions.drain(
                        partition,
                        table ->
                                table.forEachStateBatch(run.batchRows(), states -> out.accept(layout.finish(states)))));
        partitions.close();
    }
}

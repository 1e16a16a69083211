package scanlab.engine.exec.aggregate;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import scanlab.engine.column.Batch;
import scanlab.engine.exec.pipeline.PhysicalOperator;
import scanlab.engine.exec.pipeline.PhysicalOperator.PipelineBreaker;
import scanlab.engine.exec.pipeline.RunContext;

/**
 * GROUP BY and DISTINCT, as a two-phase hash aggregation. First each thread adds its batches to a table of its own, with
 * no locks. Then the tables are merged into one, whose groups are the result.
 */
final class HashAggregateExec implements PipelineBreaker {
    /** An {@code IdCache} of up to 1 MB: a larger one would miss the processor's cache as the hash table does. */
    private static final int CACHE_BITS = 18;

    private final RunContext run;
    private final AggregateLayout layout;
    private final List<GroupTable> tables = new CopyOnWriteArrayList<>();

    HashAggregateExec(RunContext run, AggregateLayout layout) {
        this.run = run;
        this.layout = layout;
    }

    /** Takes batches of the keys and then the arguments. */
    @Override
    public Worker newWorker() {
        return newTable()::add;
    }

    GroupTable newTable() {
        GroupTable table = new GroupTable(layout, CACHE_BITS);
        tables.add(table);
        return table;
    }

    /** Leaves a table out of the result, for a caller that has taken its groups elsewhere. */
    void forget(GroupTable table) {
        tables.remove(table);
    }

    @Override
    public void pushResult(PhysicalOperator next) {
        GroupTable all = mergeTables();
        // Finishing a median is a search through its group's values, so even a few groups are shared among the threads.
        int rows = layout.keepsAllValues()
                ? Math.max(1, Math.min(run.batchRows(), all.size() / (4 * run.threads())))
                : run.batchRows();
        run.pushMorsels((all.size() + rows - 1) / rows, next, () -> {
            Batch states = new Batch(layout.stateColumns());
            return (morsel, out) -> out.accept(layout.finish(all.readStates(morsel * rows, rows, states)));
        });
        tables.clear();
    }

    /** In rounds, like a tournament, so that many threads' tables are not merged by one thread. */
    private GroupTable mergeTables() {
        while (tables.size() > 1) {
            int pairs = tables.size() / 2;
            int kept = tables.size() - pairs;
            run.workers()
                    .run(
                            pairs,
                            pair -> tables.get(kept + pair).forEachStateBatch(Batch.MAX_ROWS, tables.get(pair)::merge));
            tables.subList(kept, tables.size()).clear();
        }
        return tables.isEmpty() ? newTable() : tables.get(0);
    }
}

package scanlab.engine.exec.group;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Schema;
import scanlab.engine.error.MemoryLimitException;
import scanlab.engine.exec.pipeline.Projection;
import scanlab.engine.exec.pipeline.Run;
import scanlab.engine.exec.pipeline.Stage;
import scanlab.engine.expr.Expr;

/**
 * GROUP BY and DISTINCT. Each thread aggregates into a table of its own, with no locks, and the tables are merged at the
 * end. A table that outgrows its budget is written to {@link Partitions} and starts empty again.
 */
public final class AggregateExec implements Stage {
    /** Merging a partition may always use this much, so that any budget, however small, makes progress. */
    private static final long LEAST_MERGE_BYTES = 4 << 20;

    private static final int DEEPEST_LEVEL = 6;

    private final Run run;
    private final Recipe recipe;
    private final Schema input;
    private final Stage next;
    /** {@code count(DISTINCT x)} is a DISTINCT over the keys and x, whose rows are then counted. So it can spill too. */
    private final List<AggregateExec> distinctPasses = new ArrayList<>();

    private final List<GroupTable> tables = new CopyOnWriteArrayList<>();
    private int tablesInUse;
    private @Nullable Partitions spilled;

    public AggregateExec(Run run, List<Expr> keys, List<Expr> aggregates, Schema input, Stage next) {
        this.run = run;
        this.recipe = new Recipe(keys, aggregates, input);
        this.input = input;
        this.next = next;
        run.claimBudget();
        for (Recipe.Ingredient ingredient : recipe.ingredients()) {
            if (ingredient.figure() == Recipe.Figure.DISTINCT_VALUES) {
                List<Expr> keysAndValue = Stream.concat(keys.stream(), Stream.of(ingredient.argument()))
                        .toList();
                Stage counter = new DistinctCounter(recipe.ingredients().indexOf(ingredient));
                distinctPasses.add(new AggregateExec(run, keysAndValue, List.of(), input, counter));
            }
        }
    }

    @Override
    public Worker newWorker() {
        int table = claimTable();
        Projection inputs = new Projection(recipe.inputs(), input);
        List<Worker> distinctWorkers =
                distinctPasses.stream().map(AggregateExec::newWorker).toList();
        return batch -> {
            tables.get(table).add(inputs.apply(batch));
            spillIfFull(table);
            distinctWorkers.forEach(worker -> worker.push(batch));
        };
    }

    @Override
    public void finish() {
        for (AggregateExec pass : distinctPasses) {
            tablesInUse = 0;
            pass.finish();
        }
        Partitions onDisk = spilled;
        if (onDisk == null) {
            pushGroups(mergeTables());
        } else {
            run.workers().run(tables.size(), table -> onDisk.write(tables.get(table)));
            tables.clear();
            run.pushPieces(Partitions.COUNT, next, () -> (partition, out) -> mergePartition(onDisk, partition, out));
            onDisk.close();
        }
        next.finish();
    }

    private synchronized int claimTable() {
        if (tablesInUse == tables.size()) {
            tables.add(new GroupTable(recipe));
        }
        return tablesInUse++;
    }

    private void spillIfFull(int table) {
        if (tables.get(table).outgrows(run.threadBudget())) {
            partitions().write(tables.get(table));
            tables.set(table, new GroupTable(recipe));
        }
    }

    private synchronized Partitions partitions() {
        if (spilled == null) {
            spilled = new Partitions(run, recipe, 0);
        }
        return spilled;
    }

    /** In rounds, like a tournament, so that many threads' tables are not merged by one thread. */
    private GroupTable mergeTables() {
        while (tables.size() > 1) {
            int pairs = tables.size() / 2;
            int kept = tables.size() - pairs;
            run.workers().run(pairs, pair -> forEachBatch(tables.get(kept + pair), tables.get(pair)::merge));
            tables.subList(kept, tables.size()).clear();
        }
        return tables.isEmpty() ? new GroupTable(recipe) : tables.remove(0);
    }

    private void pushGroups(GroupTable table) {
        int batchRows = run.batchRows();
        run.pushPieces((table.size() + batchRows - 1) / batchRows, next, () -> {
            Batch states = new Batch(recipe.stateColumns());
            return (piece, out) -> {
                int[] groups = table.groupsFrom(piece * batchRows, batchRows);
                out.accept(recipe.finish(table.readStates(groups, groups.length, states)));
            };
        });
    }

    private void mergePartition(Partitions partitions, int partition, Consumer<Batch> out) {
        if (!partitions.isEmpty(partition) && !run.workers().shouldStop()) {
            PartitionMerge merge = new PartitionMerge(partitions.level() + 1);
            partitions.read(partition, merge::add);
            merge.finish(out);
        }
    }

    private void forEachBatch(GroupTable table, Consumer<Batch> action) {
        Batch states = new Batch(recipe.stateColumns());
        for (int first = 0; first < table.size(); first += run.batchRows()) {
            int[] groups = table.groupsFrom(first, run.batchRows());
            action.accept(table.readStates(groups, groups.length, states));
        }
    }

    /** Merges one partition. If even that is too large, it is partitioned again. */
    private final class PartitionMerge {
        private final int level;
        private GroupTable table = new GroupTable(recipe);
        private @Nullable Partitions finer;

        PartitionMerge(int level) {
            this.level = level;
        }

        void add(Batch states) {
            table.merge(states);
            if (!table.outgrows(Math.max(LEAST_MERGE_BYTES, run.threadBudget()))) {
                return;
            }
            if (level == DEEPEST_LEVEL || (table.size() == 1 && finer == null && level > 1)) {
                throw new MemoryLimitException("A single group needs more memory than this question may use. A median"
                        + " keeps all of a group's values and cannot spill them: raise --memory or the heap (-Xmx), or use"
                        + " fewer --threads.");
            }
            finer = finer == null ? new Partitions(run, recipe, level) : finer;
            finer.write(table);
            table = new GroupTable(recipe);
        }

        void finish(Consumer<Batch> out) {
            if (finer == null) {
                forEachBatch(table, states -> out.accept(recipe.finish(states)));
                return;
            }
            try (Partitions parts = finer) {
                parts.write(table);
                table = new GroupTable(recipe);
                for (int partition = 0; partition < Partitions.COUNT; partition++) {
                    mergePartition(parts, partition, out);
                }
            }
        }
    }

    /** Takes the rows of a distinct pass, and counts them into one accumulator of the main tables. */
    private final class DistinctCounter implements Stage {
        private final int accumulator;

        DistinctCounter(int accumulator) {
            this.accumulator = accumulator;
        }

        @Override
        public Worker newWorker() {
            int table = claimTable();
            return batch -> {
                tables.get(table).addTo(accumulator, batch);
                spillIfFull(table);
            };
        }

        @Override
        public void finish() {}
    }
}

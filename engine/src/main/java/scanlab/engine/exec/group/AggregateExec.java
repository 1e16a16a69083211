package scanlab.engine.exec.group;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Schema;
import scanlab.engine.exec.pipeline.Projection;
import scanlab.engine.exec.pipeline.Run;
import scanlab.engine.exec.pipeline.Stage;
import scanlab.engine.expr.Expr;

/**
 * GROUP BY and DISTINCT. With few groups, each thread aggregates into a table of its own, with no locks, and the tables are
 * merged at the end. With more than fit the processor's cache, or the memory budget, the threads turn to {@link Partitions}.
 */
public final class AggregateExec implements Stage {
    /** Past this a table leaves the cache, and every array that a row touches costs some 10 ns instead of 1. */
    private static final int MAX_GROUPS_IN_CACHE = 110_000;

    private final Run run;
    private final Recipe recipe;
    private final Schema input;
    private final Stage next;
    private final Partitions partitions;
    /** {@code count(DISTINCT x)} is a DISTINCT over the keys and x, whose rows are then counted. So it can spill too. */
    private final List<AggregateExec> distinctPasses = new ArrayList<>();

    private final List<Grouper> groupers = new ArrayList<>();
    private int groupersInUse;

    public AggregateExec(Run run, List<Expr> keys, List<Expr> aggregates, Schema input, Stage next) {
        this.run = run;
        this.recipe = new Recipe(keys, aggregates, input);
        this.input = input;
        this.next = next;
        this.partitions = new Partitions(run, recipe, 0);
        run.claimBudget();
        for (Recipe.Ingredient ingredient : recipe.ingredients()) {
            if (ingredient.figure() == Recipe.Figure.DISTINCT_VALUES) {
                List<Expr> keysAndValue = Stream.concat(keys.stream(), Stream.of(ingredient.argument()))
                        .toList();
                int accumulator = recipe.ingredients().indexOf(ingredient);
                Stage counter = stageThatFeeds((table, batch) -> table.addTo(accumulator, batch));
                distinctPasses.add(new AggregateExec(run, keysAndValue, List.of(), input, counter));
            }
        }
    }

    @Override
    public Worker newWorker() {
        Grouper grouper = claimGrouper();
        Projection inputs = new Projection(recipe.inputs(), input);
        List<Worker> distinctWorkers =
                distinctPasses.stream().map(AggregateExec::newWorker).toList();
        return batch -> {
            grouper.add(Feed.ROWS, inputs.apply(batch));
            distinctWorkers.forEach(worker -> worker.push(batch));
        };
    }

    @Override
    public void finish() {
        for (AggregateExec pass : distinctPasses) {
            groupersInUse = 0;
            pass.finish();
        }
        if (groupers.stream().allMatch(grouper -> grouper.table() != null)) {
            pushGroups(mergeTables());
        } else {
            run.workers().run(groupers.size(), thread -> groupers.get(thread).dealEverything());
            run.pushPieces(
                    Partitions.COUNT,
                    next,
                    () -> (partition, out) -> partitions.drain(
                            partition,
                            table -> table.forEachStateBatch(
                                    run.batchRows(), states -> out.accept(recipe.finish(states)))));
            partitions.close();
        }
        next.finish();
    }

    private synchronized Grouper claimGrouper() {
        if (groupersInUse == groupers.size()) {
            Predicate<GroupTable> isTooLarge =
                    table -> table.size() > MAX_GROUPS_IN_CACHE || table.outgrows(run.threadBudget());
            groupers.add(new Grouper(recipe, GroupTable.forThread(recipe), isTooLarge, partitions));
        }
        return groupers.get(groupersInUse++);
    }

    private Stage stageThatFeeds(Feed feed) {
        return new Stage() {
            @Override
            public Worker newWorker() {
                Grouper grouper = claimGrouper();
                return batch -> grouper.add(feed, batch);
            }

            @Override
            public void finish() {}
        };
    }

    /** In rounds, like a tournament, so that many threads' tables are not merged by one thread. */
    private GroupTable mergeTables() {
        List<GroupTable> tables = new ArrayList<>();
        groupers.forEach(grouper -> tables.add(requireNonNull(grouper.table())));
        groupers.clear();
        while (tables.size() > 1) {
            int pairs = tables.size() / 2;
            int kept = tables.size() - pairs;
            run.workers()
                    .run(
                            pairs,
                            pair -> tables.get(kept + pair).forEachStateBatch(Batch.MAX_ROWS, tables.get(pair)::merge));
            tables.subList(kept, tables.size()).clear();
        }
        return tables.isEmpty() ? GroupTable.forThread(recipe) : tables.get(0);
    }

    private void pushGroups(GroupTable table) {
        // Finishing a median is a search through its group's values, so even a few groups are shared among the threads.
        int batchRows = recipe.keepsAllValues()
                ? Math.max(1, Math.min(run.batchRows(), table.size() / (4 * run.threads())))
                : run.batchRows();
        run.pushPieces((table.size() + batchRows - 1) / batchRows, next, () -> {
            Batch states = new Batch(recipe.stateColumns());
            return (piece, out) -> out.accept(recipe.finish(table.readStates(piece * batchRows, batchRows, states)));
        });
    }
}

package scanlab.engine.exec.aggregate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import scanlab.engine.column.Batch;
import scanlab.engine.column.LongValues;
import scanlab.engine.exec.pipeline.PhysicalOperator;
import scanlab.engine.exec.pipeline.PhysicalOperator.PipelineBreaker;
import scanlab.engine.exec.pipeline.RunContext;
import scanlab.engine.exec.pipeline.StreamingExec;
import scanlab.engine.expr.Literal;

/**
 * {@code count(DISTINCT x)}, around the aggregation of everything else. It is a DISTINCT over the keys and x, so it can
 * spill too. Each row of that is then a group's state in which this count is 1, and every other accumulator is empty.
 */
final class DistinctCountExec implements PipelineBreaker {
    private final AggregateLayout layout;
    private final SpillingAggregateExec main;
    private final List<Pass> passes = new ArrayList<>();

    private record Pass(int accumulator, SpillingAggregateExec distinct) {}

    DistinctCountExec(RunContext run, AggregateLayout layout) {
        this.layout = layout;
        this.main = new SpillingAggregateExec(run, layout);
        for (int index = 0; index < layout.accumulators().size(); index++) {
            AggregateLayout.AccumulatorSpec spec = layout.accumulators().get(index);
            if (spec.kind() == AggregateLayout.Kind.DISTINCT_VALUES) {
                passes.add(new Pass(index, new SpillingAggregateExec(run, layout.distinctKeysAnd(spec.argument()))));
            }
        }
    }

    @Override
    public Worker newWorker() {
        Worker rest = main.newWorker();
        List<Worker> workers =
                passes.stream().map(pass -> pass.distinct().newWorker()).toList();
        int[] arguments = layout.argumentColumns();
        int keys = layout.keyTypes().size();
        Batch keysAndValue = new Batch(keys + 1);
        return batch -> {
            rest.push(batch);
            keysAndValue.setRows(batch.rows());
            for (int pass = 0; pass < workers.size(); pass++) {
                for (int column = 0; column <= keys; column++) {
                    keysAndValue.setColumn(
                            column,
                            batch.column(
                                    column < keys
                                            ? column
                                            : arguments[passes.get(pass).accumulator()]));
                }
                workers.get(pass).push(keysAndValue);
            }
        };
    }

    @Override
    public void pushResult(PhysicalOperator next) {
        for (Pass pass : passes) {
            pass.distinct()
                    .pushResult(new StreamingExec(
                            out -> asStates(pass, out), wanted -> Literal.TRUE, main.inputOf(AggregateInput.STATES)));
        }
        main.pushResult(next);
    }

    private Consumer<Batch> asStates(Pass pass, Consumer<Batch> out) {
        int keys = layout.keyTypes().size();
        List<Accumulator> empty = layout.accumulators().stream()
                .map(AggregateLayout.AccumulatorSpec::newAccumulator)
                .toList();
        empty.forEach(accumulator -> accumulator.grow(1));
        int[] onlyGroup = new int[Batch.MAX_ROWS];
        Batch states = new Batch(layout.stateColumns());
        return distinct -> {
            states.setRows(distinct.rows());
            for (int column = 0; column < states.columnCount(); column++) {
                states.setColumn(
                        column,
                        column < keys
                                ? distinct.column(column)
                                : empty.get(column - keys).state(onlyGroup, distinct.rows(), states.column(column)));
            }
            long[] counts = ((LongValues) states.column(keys + pass.accumulator())).longs();
            for (int row = 0; row < distinct.rows(); row++) {
                counts[row] = distinct.column(keys).isNull(row) ? 0 : 1;
            }
            out.accept(states);
        };
    }
}

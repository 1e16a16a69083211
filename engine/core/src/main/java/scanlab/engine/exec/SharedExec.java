package scanlab.engine.exec;

import scanlab.engine.column.Batch;
import scanlab.engine.column.Schema;
import scanlab.engine.exec.pipeline.OrderedOutput;
import scanlab.engine.exec.pipeline.PhysicalOperator;
import scanlab.engine.exec.pipeline.RunContext;
import scanlab.engine.exec.spill.BatchCodec;
import scanlab.engine.exec.spill.BatchStore;

/** Stores the rows of a step that the plan uses more than once, and gives them in order as often as it is asked. */
final class SharedExec implements PhysicalOperator.PipelineBreaker {
    private final RunContext run;
    private final BatchStore store;
    private final OrderedOutput inOrder;

    SharedExec(RunContext run, Schema schema) {
        this.run = run;
        store = new BatchStore(run.lazySpillFile(), () -> run.threadBudget() * run.threads());
        BatchCodec codec = new BatchCodec();
        inOrder =
                new OrderedOutput(run, schema, segment -> store.add(segment.readInto(new Batch(schema.size())), codec));
        run.claimBudget();
    }

    @Override
    public Worker newWorker() {
        return inOrder.newWorker();
    }

    @Override
    public void pushResult(PhysicalOperator next) {
        run.pushMorsels(store.size(), next, () -> {
            BatchCodec codec = new BatchCodec();
            return (morsel, out) -> out.accept(store.read(morsel, codec));
        });
    }
}

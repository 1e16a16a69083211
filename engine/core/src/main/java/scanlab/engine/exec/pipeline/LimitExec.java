package scanlab.engine.exec.pipeline;

import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.column.Selection;

/** Puts the rows in order, then passes on one stretch of them. */
public final class LimitExec implements PhysicalOperator {
    private final OrderedOutput inOrder;
    private final PhysicalOperator next;
    private final Batch slice;
    private final Selection rows = new Selection();
    private @Nullable Worker downstream;
    private int morsels;
    private long toSkip;
    private long toKeep;

    public LimitExec(RunContext run, long offset, long count, Schema schema, PhysicalOperator next) {
        this.inOrder = new OrderedOutput(run, schema, this::accept);
        this.next = next;
        this.slice = new Batch(schema.size());
        this.toSkip = offset;
        this.toKeep = count;
    }

    @Override
    public Worker newWorker() {
        return inOrder.newWorker();
    }

    private void accept(Segment segment) {
        int skipped = (int) Math.min(toSkip, segment.rows());
        int kept = (int) Math.min(toKeep, segment.rows() - skipped);
        toSkip -= skipped;
        toKeep -= kept;
        if (kept == 0) {
            return;
        }
        for (int index = 0; index < slice.columnCount(); index++) {
            slice.setColumn(
                    index, segment.columns().get(index).read(skipped, rows.selectAll(kept), slice.column(index)));
        }
        slice.setRows(kept);
        if (downstream == null) {
            downstream = next.newWorker();
        }
        downstream.beginMorsel(morsels++);
        downstream.push(slice);
        downstream.endMorsel();
    }
}

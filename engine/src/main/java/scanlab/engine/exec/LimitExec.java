package scanlab.engine.exec;

import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.column.Selection;
import scanlab.engine.exec.pipeline.InOrder;
import scanlab.engine.exec.pipeline.Run;
import scanlab.engine.exec.pipeline.Stage;

/** Puts the rows in order, then passes on one stretch of them. */
final class LimitExec implements Stage {
    private final InOrder inOrder;
    private final Stage next;
    private final Batch slice;
    private final Selection rows = new Selection();
    private @Nullable Worker downstream;
    private long toSkip;
    private long toKeep;

    LimitExec(Run run, long offset, long count, Schema schema, Stage next) {
        this.inOrder = new InOrder(run, schema, this::accept);
        this.next = next;
        this.slice = new Batch(schema.size());
        this.toSkip = offset;
        this.toKeep = count;
    }

    @Override
    public Worker newWorker() {
        return inOrder.newWorker();
    }

    @Override
    public void finish() {
        if (downstream != null) {
            downstream.endPiece();
        }
        next.finish();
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
            downstream.beginPiece(0);
        }
        downstream.push(slice);
    }
}

package scanlab.engine.exec.pipeline;

import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import scanlab.engine.column.Batch;

/** A step that turns each batch into another at once, and keeps nothing: a filter, a projection. */
public final class StreamingStage implements Stage {
    private final Supplier<UnaryOperator<Batch>> operatorForThread;
    private final Stage next;

    public StreamingStage(Supplier<UnaryOperator<Batch>> operatorForThread, Stage next) {
        this.operatorForThread = operatorForThread;
        this.next = next;
    }

    @Override
    public Worker newWorker() {
        UnaryOperator<Batch> operator = operatorForThread.get();
        Worker downstream = next.newWorker();
        return new Worker() {
            @Override
            public void beginPiece(int piece) {
                downstream.beginPiece(piece);
            }

            @Override
            public void push(Batch batch) {
                Batch result = operator.apply(batch);
                if (result.rows() > 0) {
                    downstream.push(result);
                }
            }

            @Override
            public void endPiece() {
                downstream.endPiece();
            }
        };
    }

    @Override
    public void finish() {
        next.finish();
    }
}

package scanlab.engine.exec.pipeline;

import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import scanlab.engine.column.Batch;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;

/** A step that turns each batch into another at once, and keeps nothing: a filter, a projection. */
public final class StreamingStage implements Stage {
    private final Supplier<UnaryOperator<Batch>> operatorForThread;
    private final UnaryOperator<Expr> onInput;
    private final Stage next;

    /** @param onInput turns a condition on this step's output into one that the wanted rows of its input meet */
    public StreamingStage(Supplier<UnaryOperator<Batch>> operatorForThread, UnaryOperator<Expr> onInput, Stage next) {
        this.onInput = onInput;
        this.operatorForThread = operatorForThread;
        this.next = next;
    }

    @Override
    public Worker newWorker() {
        UnaryOperator<Batch> operator = operatorForThread.get();
        Worker downstream = next.newWorker();
        return new Worker() {
            private Expr wantedDownstream = Literal.TRUE;
            private Expr wantedHere = Literal.TRUE;

            @Override
            public Expr stillWanted() {
                Expr wanted = downstream.stillWanted();
                if (!wanted.equals(wantedDownstream)) {
                    wantedDownstream = wanted;
                    wantedHere = onInput.apply(wanted);
                }
                return wantedHere;
            }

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

package scanlab.engine.exec.pipeline;

import scanlab.engine.column.Batch;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;

/** One running step of a plan. All threads share it; each pushes batches into a {@link Worker} of its own. */
public interface Stage {
    /** Called by each thread that is about to push. */
    Worker newWorker();

    /**
     * Called once, on the thread that started the run, after the last batch. A step that needed all its input now
     * pushes its result on; every step then finishes the next.
     */
    void finish();

    /** One thread's part of a stage. Batches come in numbered pieces, so that a later stage can restore their order. */
    interface Worker {
        default void beginPiece(int piece) {}

        /** The batch has at least one row, and is the caller's again when this returns. */
        void push(Batch batch);

        default void endPiece() {}

        /**
         * A condition that rows must now meet to be of any use here. It tightens as a top-k finds better rows, and the scan
         * applies it before decoding their other columns.
         */
        default Expr stillWanted() {
            return Literal.TRUE;
        }
    }
}

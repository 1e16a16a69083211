package scanlab.engine.exec.pipeline;

import scanlab.engine.column.Batch;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;

/**
 * One running step of a plan. All threads share it, and each pushes batches into a {@link Worker} of its own, so that a
 * worker needs no lock.
 */
public interface PhysicalOperator {
    /** Called by each thread that is about to push. */
    Worker newWorker();

    /** One thread's part of an operator. Batches come in numbered morsels, so that a later step can restore their order. */
    interface Worker {
        default void beginMorsel(int morsel) {}

        /** The batch has at least one row, and is the caller's again when this returns. */
        void push(Batch batch);

        default void endMorsel() {}

        /**
         * A condition that rows must now meet to be of any use here. It tightens as a top-k finds better rows, and the
         * scan applies it before decoding their other columns.
         */
        default Expr stillWanted() {
            return Literal.TRUE;
        }
    }

    /** A pipeline breaker must see all its input before it gives a row. It ends one pipeline and starts the next. */
    interface PipelineBreaker extends PhysicalOperator {
        /** Called once, on the thread that started the run, after the last batch. */
        void pushResult(PhysicalOperator next);
    }
}

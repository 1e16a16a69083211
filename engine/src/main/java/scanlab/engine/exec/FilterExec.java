package scanlab.engine.exec;

import java.util.function.UnaryOperator;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Selection;
import scanlab.engine.expr.Binder;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.eval.Evaluator;

/** A filter that was not pushed into the scan. Its rows are already decoded, and it has to copy those that pass. */
final class FilterExec implements UnaryOperator<Batch> {
    private final Evaluator condition;
    private final Selection passed = new Selection();
    private final Batch result;

    FilterExec(Expr condition, Schema input) {
        this.condition = Evaluator.of(Binder.bindCondition(condition, input), input);
        this.result = new Batch(input.size());
    }

    @Override
    public Batch apply(Batch batch) {
        condition.select(batch, passed);
        return passed.count() == batch.rows() ? batch : batch.gather(passed.rows(), passed.count(), result);
    }
}

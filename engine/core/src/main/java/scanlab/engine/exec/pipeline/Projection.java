package scanlab.engine.exec.pipeline;

import java.util.List;
import java.util.function.Consumer;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Schema;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.eval.Evaluator;

/** Computes a list of expressions over each batch. A column that is only passed along is not copied. */
public final class Projection {
    private final List<Evaluator> evaluators;
    private final Batch result;

    public Projection(List<Expr> expressions, Schema input) {
        evaluators = expressions.stream().map(expr -> Evaluator.of(expr, input)).toList();
        result = new Batch(expressions.size());
    }

    public Batch apply(Batch batch) {
        for (int index = 0; index < evaluators.size(); index++) {
            result.setColumn(index, evaluators.get(index).evaluate(batch));
        }
        result.setRows(batch.rows());
        return result;
    }

    /** A step that projects each batch and hands it on. */
    public Consumer<Batch> into(Consumer<Batch> out) {
        return batch -> out.accept(apply(batch));
    }
}

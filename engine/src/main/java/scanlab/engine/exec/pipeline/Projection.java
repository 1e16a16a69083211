package scanlab.engine.exec.pipeline;

import java.util.List;
import java.util.function.UnaryOperator;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Schema;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.eval.Evaluator;

/** Computes a list of expressions over each batch. A column that is only passed along is not copied. */
public final class Projection implements UnaryOperator<Batch> {
    private final List<Evaluator> evaluators;
    private final Batch result;

    public Projection(List<Expr> expressions, Schema input) {
        evaluators = expressions.stream().map(expr -> Evaluator.of(expr, input)).toList();
        result = new Batch(expressions.size());
    }

    @Override
    public Batch apply(Batch batch) {
        for (int index = 0; index < evaluators.size(); index++) {
            result.setColumn(index, evaluators.get(index).evaluate(batch));
        }
        result.setRows(batch.rows());
        return result;
    }
}

package scanlab.engine.exec;

import java.util.function.Consumer;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Selection;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.TypeChecker;
import scanlab.engine.expr.eval.Evaluator;

/** A filter that was not pushed into the scan. Its rows are already decoded, and it has to copy those that pass. */
final class FilterExec implements Consumer<Batch> {
    private final Evaluator condition;
    private final Consumer<Batch> out;
    private final Selection passed = new Selection();
    private final Batch result;

    FilterExec(Expr condition, Schema input, Consumer<Batch> out) {
        this.condition = Evaluator.of(TypeChecker.checkCondition(condition, input), input);
        this.out = out;
        this.result = new Batch(input.size());
    }

    @Override
    public void accept(Batch batch) {
        condition.select(batch, passed);
        if (passed.count() > 0) {
            out.accept(passed.count() == batch.rows() ? batch : batch.gather(passed.rows(), passed.count(), result));
        }
    }
}

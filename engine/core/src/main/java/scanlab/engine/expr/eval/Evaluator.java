package scanlab.engine.expr.eval;

import java.time.ZoneId;
import java.util.List;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.TypeChecker;

/** A compiled expression. It reuses its result from batch to batch, so each thread compiles its own. */
public interface Evaluator {
    /** Compiles an expression for batches whose columns are those of {@code schema}. */
    static Evaluator of(Expr expr, Schema schema) {
        return Compiler.compileWhole(TypeChecker.check(expr, schema).expr(), schema);
    }

    /** The value of an expression that uses no column. */
    static Literal constant(Expr expr, ZoneId zone) {
        Schema noColumns = new Schema(List.of(), zone);
        DataType type = TypeChecker.check(expr, noColumns).type();
        return new Literal(of(expr, noColumns).evaluate(Batch.of(1, List.of())).get(0, type), type);
    }

    /** One value for each row of the batch, good until the next call. */
    Values evaluate(Batch batch);

    /** For a condition: writes the rows where it is true into {@code into}. */
    default void select(Batch batch, Selection into) {
        ((LongValues) evaluate(batch)).selectTrue(into);
    }
}

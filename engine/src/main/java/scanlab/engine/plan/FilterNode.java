package scanlab.engine.plan;

import java.util.List;
import scanlab.engine.column.Schema;
import scanlab.engine.expr.Binder;
import scanlab.engine.expr.Expr;

/** Keeps the rows for which the condition is true: not false, and not null. */
public record FilterNode(Plan input, Expr condition) implements Plan {
    @Override
    public Schema schema() {
        Schema schema = input.schema();
        Binder.bindCondition(condition, schema);
        return schema;
    }

    @Override
    public List<Plan> inputs() {
        return List.of(input);
    }

    @Override
    public Plan withInput(Plan newInput) {
        return new FilterNode(newInput, condition);
    }

    @Override
    public String describe() {
        return "Filter " + condition;
    }
}

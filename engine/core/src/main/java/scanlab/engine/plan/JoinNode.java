package scanlab.engine.plan;

import java.util.List;
import java.util.function.UnaryOperator;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.TypeChecker;

/** An inner join: each pair of a left and a right row that meets the condition, in no promised order. */
public record JoinNode(Plan left, Plan right, Expr condition) implements Plan {
    @Override
    public Schema schema() {
        Schema both = left.schema().concat(right.schema());
        TypeChecker.checkCondition(condition, both);
        return both;
    }

    @Override
    public List<Plan> inputs() {
        return List.of(left, right);
    }

    @Override
    public Plan withInputs(List<Plan> inputs) {
        if (inputs.size() != 2) {
            throw new ScanlabException("A join has two inputs. Give both to withInputs.");
        }
        return new JoinNode(inputs.get(0), inputs.get(1), condition);
    }

    @Override
    public List<Expr> expressions() {
        return List.of(condition);
    }

    @Override
    public Plan mapExpressions(UnaryOperator<Expr> change) {
        return new JoinNode(left, right, change.apply(condition));
    }

    @Override
    public String describe() {
        return "Join on " + condition;
    }
}

package scanlab.engine.optimizer;

import java.util.ArrayList;
import java.util.List;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.Operator;
import scanlab.engine.plan.JoinNode;
import scanlab.engine.plan.JoinType;
import scanlab.engine.plan.Plan;

/**
 * Chooses the order of a run of inner joins, greedily: it always joins next the two inputs whose result it expects to be
 * the smallest. Trying every order would take for ever with dozens of tables.
 */
final class JoinOrderRule implements Rule {
    @Override
    public String name() {
        return "join-order";
    }

    @Override
    public Plan apply(Plan plan) {
        if (!(plan instanceof JoinNode join && join.type() == JoinType.INNER)) {
            return plan.mapInputs(this::apply);
        }
        List<Plan> inputs = new ArrayList<>();
        List<Expr> conditions = new ArrayList<>();
        flatten(join, inputs, conditions);
        return new JoinGraph(inputs, conditions).joinGreedily();
    }

    private void flatten(Plan step, List<Plan> inputs, List<Expr> conditions) {
        if (step instanceof JoinNode join && join.type() == JoinType.INNER) {
            join.inputs().forEach(input -> flatten(input, inputs, conditions));
            join.condition().terms(Operator.AND).stream()
                    .filter(part -> !part.equals(Literal.TRUE))
                    .forEach(conditions::add);
        } else {
            inputs.add(apply(step));
        }
    }
}

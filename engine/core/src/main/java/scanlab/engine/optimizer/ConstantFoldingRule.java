package scanlab.engine.optimizer;

import java.time.ZoneId;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.AggregateCall;
import scanlab.engine.expr.Alias;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.eval.Evaluator;
import scanlab.engine.plan.FilterNode;
import scanlab.engine.plan.Plan;

/**
 * Computes once what is the same for every row: {@code price > 40 * 100} becomes {@code price > 4000}. That saves a little
 * work a row, and lets a scan compare the value with its statistics.
 */
final class ConstantFoldingRule implements Rule {
    @Override
    public String name() {
        return "constant-folding";
    }

    @Override
    public Plan apply(Plan plan) {
        ZoneId zone = plan.schema().zone();
        return plan.transformUp(step -> withoutTrue(step.mapExpressions(expr -> fold(expr, zone))));
    }

    private static Plan withoutTrue(Plan step) {
        return step instanceof FilterNode filter
                ? FilterNode.over(
                        filter.input(),
                        filter.condition().conjuncts().stream()
                                .filter(part -> !part.equals(Literal.TRUE))
                                .toList())
                : step;
    }

    private static Expr fold(Expr expr, ZoneId zone) {
        if (expr.children().isEmpty()) {
            return expr;
        }
        Expr folded = expr.mapChildren(child -> fold(child, zone));
        if (folded instanceof Alias
                || folded instanceof AggregateCall
                || !folded.children().stream().allMatch(Literal.class::isInstance)) {
            return folded;
        }
        try {
            return Evaluator.constant(folded, zone);
        } catch (ScanlabException failure) {
            // An overflow or a bad cast is an error only if some row comes to it, perhaps in a branch of a CASE.
            return folded;
        }
    }
}

package scanlab.engine.optimizer;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Operator;
import scanlab.engine.plan.FilterNode;
import scanlab.engine.plan.Plan;

/** Puts conditions that a rule has taken apart back together. */
final class Filters {
    private Filters() {}

    /** A filter on all the conditions, or just the input if there are none. */
    static Plan over(Plan input, List<Expr> conditions) {
        return conditions.isEmpty() ? input : new FilterNode(input, Binary.chain(Operator.AND, conditions));
    }

    /** The order matters: the first condition may guard the second against a row that would make it fail. */
    static Expr both(@Nullable Expr first, Expr second) {
        return first == null
                ? second
                : Binary.chain(
                        Operator.AND,
                        Stream.concat(first.conjuncts().stream(), second.conjuncts().stream())
                                .toList());
    }
}

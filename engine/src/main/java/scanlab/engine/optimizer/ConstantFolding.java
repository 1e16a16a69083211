package scanlab.engine.optimizer;

import java.util.List;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.AggregateCall;
import scanlab.engine.expr.Alias;
import scanlab.engine.expr.Binder;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.eval.Evaluator;
import scanlab.engine.plan.AggregateNode;
import scanlab.engine.plan.FilterNode;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ProjectNode;
import scanlab.engine.plan.SortNode;

/**
 * Computes once what is the same for every row: {@code price > 40 * 100} becomes {@code price > 4000}. That saves a little
 * work a row, and lets a scan compare the value with its statistics.
 */
public final class ConstantFolding implements Rule {
    private static final Schema NO_COLUMNS = Schema.of();

    @Override
    public String name() {
        return "constant-folding";
    }

    @Override
    public Plan apply(Plan plan) {
        return plan.transformUp(ConstantFolding::foldStep);
    }

    private static Plan foldStep(Plan step) {
        if (step instanceof FilterNode filter) {
            List<Expr> conditions = fold(filter.condition()).conjuncts().stream()
                    .filter(part -> !part.equals(Literal.TRUE))
                    .toList();
            return Filters.over(filter.input(), conditions);
        }
        if (step instanceof ProjectNode project) {
            return new ProjectNode(project.input(), foldColumns(project.columns()));
        }
        if (step instanceof AggregateNode groups) {
            return new AggregateNode(groups.input(), foldColumns(groups.keys()), foldColumns(groups.aggregates()));
        }
        if (step instanceof SortNode sort) {
            return new SortNode(
                    sort.input(),
                    sort.keys().stream()
                            .map(key -> key.withValue(fold(key.value())))
                            .toList());
        }
        return step;
    }

    /** A column with no alias is named after its expression, and must keep that name. */
    private static List<Expr> foldColumns(List<Expr> columns) {
        return columns.stream().map(column -> fold(column).named(column.name())).toList();
    }

    private static Expr fold(Expr expr) {
        if (expr.children().isEmpty()) {
            return expr;
        }
        Expr folded = expr.mapChildren(ConstantFolding::fold);
        if (folded instanceof Alias
                || folded instanceof AggregateCall
                || !folded.children().stream().allMatch(Literal.class::isInstance)) {
            return folded;
        }
        try {
            return Evaluator.constant(Binder.bind(folded, NO_COLUMNS).expr());
        } catch (ScanlabException failure) {
            // An overflow or a bad cast is an error only if some row comes to it, perhaps in a branch of a CASE.
            return folded;
        }
    }
}

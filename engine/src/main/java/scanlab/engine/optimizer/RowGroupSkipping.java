package scanlab.engine.optimizer;

import java.util.List;
import org.jspecify.annotations.Nullable;
import scanlab.engine.expr.Expr;
import scanlab.engine.plan.FilterNode;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ScanNode;

/**
 * Tells a source that keeps statistics, such as a Parquet file, what the wanted rows look like. It then passes over each
 * row group whose least and greatest values rule them out, and never reads those bytes.
 */
public final class RowGroupSkipping implements Rule {
    @Override
    public String name() {
        return "row-group-skipping";
    }

    @Override
    public Plan apply(Plan plan) {
        ScanNode scan = plan.scan();
        if (!scan.source().canSkipRowGroups()) {
            return plan;
        }
        Expr wanted = conditionOnScannedRows(plan);
        return wanted == null
                ? plan
                : plan.transformUp(step -> step instanceof ScanNode ? scan.skippingUnless(wanted) : step);
    }

    /** The scan's own filter, and those right above it, which is where they stay when predicate pushdown is off. */
    private static @Nullable Expr conditionOnScannedRows(Plan plan) {
        List<Plan> steps = plan.steps();
        Expr condition = plan.scan().filter();
        if (plan.scan().limit() == ScanNode.NO_LIMIT) {
            for (int index = steps.size() - 2; index >= 0 && steps.get(index) instanceof FilterNode filter; index--) {
                condition = Filters.both(condition, filter.condition());
            }
        }
        return condition;
    }
}

package scanlab.engine.optimizer;

import org.jspecify.annotations.Nullable;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.Expr;
import scanlab.engine.plan.FilterNode;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ScanNode;

/**
 * Tells a source that keeps statistics, such as a Parquet file, what the wanted rows look like. It then passes over each
 * row group whose least and greatest values rule them out, and never reads those bytes.
 */
final class RowGroupSkippingRule implements Rule {
    @Override
    public String name() {
        return "row-group-skipping";
    }

    @Override
    public Plan apply(Plan plan) {
        return visit(plan, null);
    }

    /** @param above the filters right above the step, which is where they stay when predicate pushdown is off */
    private static Plan visit(Plan step, @Nullable Expr above) {
        if (step instanceof FilterNode filter) {
            return filter.withInput(
                    visit(filter.input(), above == null ? filter.condition() : Binary.both(filter.condition(), above)));
        }
        if (step instanceof ScanNode scan && scan.source().canSkipRowGroups()) {
            Expr wanted = above == null || scan.limit() != ScanNode.NO_LIMIT
                    ? scan.filter()
                    : Binary.both(scan.filter(), above);
            return wanted == null ? scan : scan.skippingUnless(wanted);
        }
        return step.mapInputs(input -> visit(input, null));
    }
}

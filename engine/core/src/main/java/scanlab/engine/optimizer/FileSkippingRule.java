package scanlab.engine.optimizer;

import scanlab.engine.expr.Expr;
import scanlab.engine.plan.Plan;
import scanlab.engine.source.Source;

/**
 * Tells a table of many files what the wanted rows have in the columns that its {@code key=value} folders give. It can
 * then rule files out by their paths, and the scan never reads them.
 */
final class FileSkippingRule implements Rule {
    @Override
    public String name() {
        return "file-skipping";
    }

    @Override
    public Plan apply(Plan plan) {
        return RowGroupSkippingRule.tellScans(plan, null, FileSkippingRule::isOnPartitions);
    }

    static boolean isOnPartitions(Source source, Expr condition) {
        return !condition.columns().isEmpty()
                && condition.columns().stream().allMatch(column -> source.isPartitionedBy(column.name()));
    }
}

package scanlab.engine.optimizer;

import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.Expr;
import scanlab.engine.plan.FilterNode;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ScanNode;
import scanlab.engine.source.Source;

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
        return tellScans(
                plan,
                null,
                (source, part) -> source.canSkipRowGroups() && !FileSkippingRule.isOnPartitions(source, part));
    }

    /**
     * Gives each scan those parts of its filter that its source can use.
     *
     * @param above the filters right above the step, which is where they stay when predicate pushdown is off
     */
    static Plan tellScans(Plan step, @Nullable Expr above, BiPredicate<Source, Expr> canUse) {
        if (step instanceof FilterNode filter) {
            return filter.withInput(tellScans(
                    filter.input(),
                    above == null ? filter.condition() : Binary.both(filter.condition(), above),
                    canUse));
        }
        if (step instanceof ScanNode scan) {
            Expr wanted = above == null || scan.limit() != ScanNode.NO_LIMIT
                    ? scan.filter()
                    : Binary.both(scan.filter(), above);
            List<Expr> usable = wanted == null
                    ? List.of()
                    : wanted.conjuncts().stream()
                            .filter(part -> canUse.test(scan.source(), part))
                            .toList();
            return usable.isEmpty() ? scan : scan.skippingUnless(Binary.both(scan.skipUnless(), Binary.allOf(usable)));
        }
        return step.mapInputs(input -> tellScans(input, null, canUse));
    }
}

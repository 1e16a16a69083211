package scanlab.engine.optimizer;

import org.jspecify.annotations.Nullable;
import scanlab.engine.plan.LimitNode;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ProjectNode;
import scanlab.engine.plan.SortNode;
import scanlab.engine.plan.TopKNode;

/** Turns a sort under a limit into a search for the few best rows, which keeps only those in memory. */
final class TopKRule implements Rule {
    @Override
    public String name() {
        return "top-k";
    }

    @Override
    public Plan apply(Plan plan) {
        return plan.transformUp(step ->
                step instanceof LimitNode limit && limit.rowsNeeded() <= TopKNode.MOST_ROWS ? rewrite(limit) : step);
    }

    private static Plan rewrite(LimitNode limit) {
        Plan best = bestRows(limit.input(), limit.rowsNeeded());
        if (best == null) {
            return limit;
        }
        return limit.offset() == 0 ? best : limit.withInput(best);
    }

    private static @Nullable Plan bestRows(Plan step, long rows) {
        if (step instanceof SortNode sort) {
            return new TopKNode(sort.input(), sort.keys(), rows);
        }
        Plan below = step instanceof ProjectNode project ? bestRows(project.input(), rows) : null;
        return below == null ? null : step.withInput(below);
    }
}

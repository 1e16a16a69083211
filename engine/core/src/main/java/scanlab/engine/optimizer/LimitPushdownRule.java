package scanlab.engine.optimizer;

import scanlab.engine.plan.LimitNode;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ProjectNode;
import scanlab.engine.plan.ScanNode;

/** Lets the scan stop once it has given all the rows that a limit above it will look at. */
final class LimitPushdownRule implements Rule {
    @Override
    public String name() {
        return "limit-pushdown";
    }

    @Override
    public Plan apply(Plan plan) {
        return plan.transformUp(step ->
                step instanceof LimitNode limit ? limit.withInput(push(limit.rowsNeeded(), limit.input())) : step);
    }

    /** Passes only steps whose first rows come from a known number of first rows: not a filter, a sort or an aggregate. */
    private static Plan push(long rows, Plan step) {
        if (step instanceof ScanNode scan) {
            return scan.withLimit(Math.min(rows, scan.limit()));
        }
        if (step instanceof ProjectNode project) {
            return project.withInput(push(rows, project.input()));
        }
        if (step instanceof LimitNode inner) {
            return inner.withInput(
                    push(new LimitNode(inner.input(), inner.offset(), rows).rowsNeeded(), inner.input()));
        }
        return step;
    }
}

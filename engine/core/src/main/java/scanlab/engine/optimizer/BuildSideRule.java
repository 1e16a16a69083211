package scanlab.engine.optimizer;

import scanlab.engine.plan.Estimates;
import scanlab.engine.plan.JoinNode;
import scanlab.engine.plan.Plan;

/**
 * Builds the hash table of each join from the input that it expects to be smaller. The larger one then only streams.
 */
final class BuildSideRule implements Rule {
    @Override
    public String name() {
        return "build-side";
    }

    @Override
    public Plan apply(Plan plan) {
        return plan.transformUp(step -> step instanceof JoinNode join
                        && !join.type().addsOneColumn()
                        && Estimates.rows(join.left()) < Estimates.rows(join.right())
                ? join.with(new JoinNode.Method(
                        true, join.method().filtersProbe(), join.method().unused()))
                : step);
    }
}

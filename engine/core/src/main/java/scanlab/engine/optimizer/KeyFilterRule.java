package scanlab.engine.optimizer;

import scanlab.engine.expr.Literal;
import scanlab.engine.plan.JoinNode;
import scanlab.engine.plan.Plan;

/**
 * Lets the keys in a join's hash table filter the scan of its other input. A row that can find no match is then dropped
 * before its other columns are decoded. The textbooks call it sideways information passing.
 */
final class KeyFilterRule implements Rule {
    @Override
    public String name() {
        return "key-filter";
    }

    @Override
    public Plan apply(Plan plan) {
        return plan.transformUp(step -> step instanceof JoinNode join
                        && !join.keepsUnmatchedProbe()
                        && !join.condition().equals(Literal.TRUE)
                ? join.with(new JoinNode.Method(
                        join.method().buildsLeft(), true, join.method().unused()))
                : step);
    }
}

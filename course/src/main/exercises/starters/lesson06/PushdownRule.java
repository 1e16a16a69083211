package lesson06;

import scanlab.engine.expr.Expr;
import scanlab.engine.optimizer.Rule;
import scanlab.engine.plan.FilterNode;
import scanlab.engine.plan.Plan;

/*
 * Write a pushdown rule
 *
 * A plan is a chain of steps with a scan at the bottom. The sooner a filter drops a row, the less work the steps above
 * it do. Finish push(), so that every filter sinks as far as it can without changing the answer:
 *
 *     Filter qty > 2
 *       Sort [price]            becomes         Sort [price]
 *         Scan                                    Scan, where qty > 2
 *
 * Handle these four kinds of step. A filter stays above any other kind.
 *
 *     ScanNode      scan.withFilter(c) gives a scan that filters. scan.filter() is its condition so far, or null.
 *     SortNode      sort.input() is the step below, and sort.withInput(p) the same sort over another plan.
 *     ProjectNode   computes and renames columns. project.onInput(c) rewrites c in terms of the columns below it.
 *     LimitNode     keeps the first rows. Think before you move a filter past it.
 *
 * All are in scanlab.engine.plan. a.and(b) joins two conditions. The check runs your rule with no other rule on.
 *
 * Run: scanlab exercise check pushdown-rule
 */
public class PushdownRule implements Rule {
    @Override
    public String name() {
        return "my-pushdown";
    }

    /** Visits the steps from the scan up, so the filters below a step have sunk before that step is visited. */
    @Override
    public Plan apply(Plan plan) {
        return plan.transformUp(
                step -> step instanceof FilterNode filter ? push(filter.condition(), filter.input()) : step);
    }

    /** A plan that gives those rows of the step that meet the condition. */
    private static Plan push(Expr condition, Plan step) {
        return new FilterNode(step, condition);
    }
}

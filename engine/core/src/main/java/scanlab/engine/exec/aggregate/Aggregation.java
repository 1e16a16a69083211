package scanlab.engine.exec.aggregate;

import java.util.List;
import scanlab.engine.exec.pipeline.PhysicalOperator.PipelineBreaker;
import scanlab.engine.exec.pipeline.RunContext;
import scanlab.engine.expr.Expr;
import scanlab.engine.plan.AggregateNode;

/**
 * The operators that carry out an aggregate step.
 *
 * @param inputs what to compute from each row, before it goes to the operator: the keys, then the arguments
 */
public record Aggregation(List<Expr> inputs, PipelineBreaker operator) {
    public static Aggregation of(RunContext run, AggregateNode step) {
        AggregateLayout layout =
                new AggregateLayout(step.keys(), step.aggregates(), step.input().schema());
        PipelineBreaker operator;
        if (layout.accumulators().stream().anyMatch(AggregateLayout.AccumulatorSpec::distinct)) {
            operator = new DistinctAggregateExec(run, layout);
        } else if (step.keys().isEmpty() && !layout.keepsAllValues()) {
            // One group of a fixed size has nothing to spill.
            operator = new HashAggregateExec(run, layout);
        } else {
            operator = new SpillingAggregateExec(run, layout);
        }
        return new Aggregation(layout.inputs(), operator);
    }
}

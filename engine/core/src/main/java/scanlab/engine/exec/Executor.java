package scanlab.engine.exec;

import java.util.List;
import java.util.function.Consumer;
import scanlab.engine.column.Segment;
import scanlab.engine.exec.pipeline.RunContext;
import scanlab.engine.exec.spill.SpillForecast;
import scanlab.engine.plan.FilterNode;
import scanlab.engine.plan.JoinNode;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ScanNode;
import scanlab.engine.source.ScanCounters;

/** Runs plans exactly as they are given. Optimising them is the caller's business. */
public final class Executor {
    private Executor() {}

    /** Runs a plan and hands its rows to {@code out}: in order, one call at a time, from any of the run's threads. */
    public static RunStats run(Plan plan, ExecOptions options, Consumer<Segment> out) {
        return runAll(List.of(plan), options, List.of(out));
    }

    /** Runs several plans, each into its own consumer. Plans over the same source share one scan of it. */
    public static RunStats runAll(List<Plan> plans, ExecOptions options, List<Consumer<Segment>> outs) {
        ScanCounters counters = new ScanCounters();
        boolean keepsAllRows = plans.stream()
                .flatMap(plan -> plan.steps().stream())
                .noneMatch(step -> step instanceof FilterNode
                        || step instanceof JoinNode
                        || (step instanceof ScanNode scan && scan.filter() != null));
        SpillForecast forecast =
                new SpillForecast(options.spillDirectory(), counters::shareRead, keepsAllRows, options.notices());
        try (RunContext run = new RunContext(options, forecast)) {
            PhysicalPlanner planner = new PhysicalPlanner(run, counters);
            for (int index = 0; index < plans.size(); index++) {
                planner.add(plans.get(index), outs.get(index));
            }
            planner.pipelines().forEach(Runnable::run);
            return new RunStats(
                    counters.bytesRead(),
                    counters.rowGroupsRead(),
                    counters.rowGroupsSkipped(),
                    run.bytesSpilled(),
                    planner.operatorRows(),
                    counters.notes());
        }
    }
}

package scanlab.engine.exec;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.exec.aggregate.Aggregation;
import scanlab.engine.exec.join.HashJoinExec;
import scanlab.engine.exec.pipeline.LimitExec;
import scanlab.engine.exec.pipeline.OrderedOutput;
import scanlab.engine.exec.pipeline.PhysicalOperator;
import scanlab.engine.exec.pipeline.PhysicalOperator.PipelineBreaker;
import scanlab.engine.exec.pipeline.Projection;
import scanlab.engine.exec.pipeline.RunContext;
import scanlab.engine.exec.pipeline.StreamingExec;
import scanlab.engine.exec.sort.SortExec;
import scanlab.engine.exec.sort.TopKExec;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;
import scanlab.engine.plan.AggregateNode;
import scanlab.engine.plan.FilterNode;
import scanlab.engine.plan.JoinNode;
import scanlab.engine.plan.LimitNode;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ProjectNode;
import scanlab.engine.plan.ScanNode;
import scanlab.engine.plan.SortNode;
import scanlab.engine.plan.TopKNode;
import scanlab.engine.source.ScanCounters;
import scanlab.engine.source.Source;

/**
 * Turns logical plans into operators, and cuts them into pipelines. A pipeline starts at a scan or at a pipeline
 * breaker, and each batch goes through all its operators at once. Pipelines run one after another, each on all threads.
 */
final class PhysicalPlanner {
    private final RunContext run;
    private final ScanCounters counters;

    /** In the order in which they must run: each after all those that it waits for. */
    private final List<Runnable> pipelines = new ArrayList<>();

    private final List<ScanExec> sharedScans = new ArrayList<>();
    private final List<Supplier<RunStats.OperatorRows>> rowCounts = new ArrayList<>();

    PhysicalPlanner(RunContext run, ScanCounters counters) {
        this.run = run;
        this.counters = counters;
    }

    void add(Plan plan, Consumer<Segment> out) {
        build(plan, new OrderedOutput(run, plan.schema(), out), false);
    }

    List<Runnable> pipelines() {
        return pipelines;
    }

    List<RunStats.OperatorRows> operatorRows() {
        return rowCounts.stream().map(Supplier::get).toList();
    }

    /**
     * Builds from the top of the plan down, because each operator has to know the one that it pushes into.
     *
     * @param waits whether an operator above, in this pipeline, probes a table that another pipeline builds
     * @return the count of the rows that the step gives
     */
    private LongSupplier build(Plan step, PhysicalOperator consumer, boolean waits) {
        LongAdder rowsOut = new LongAdder();
        PhysicalOperator counted = new StreamingExec(
                out -> batch -> {
                    rowsOut.add(batch.rows());
                    out.accept(batch);
                },
                UnaryOperator.identity(),
                consumer);
        LongSupplier rowsIn = buildOperator(step, counted, waits);
        rowCounts.add(() -> new RunStats.OperatorRows(step.describe(), rowsIn.getAsLong(), rowsOut.sum()));
        return rowsOut::sum;
    }

    /** Returns the count of the rows that go into the step. */
    private LongSupplier buildOperator(Plan step, PhysicalOperator next, boolean waits) {
        if (step instanceof ScanNode scan) {
            return scanOf(scan.source(), waits).addConsumer(scan, next);
        }
        if (step instanceof FilterNode filter) {
            return build(
                    filter.input(), filter(filter.condition(), filter.input().schema(), next), waits);
        }
        if (step instanceof ProjectNode project) {
            return build(
                    project.input(),
                    project(project.columns(), project.input().schema(), project::onInput, next),
                    waits);
        }
        if (step instanceof LimitNode limit) {
            return build(limit.input(), new LimitExec(run, limit.offset(), limit.count(), limit.schema(), next), waits);
        }
        if (step instanceof AggregateNode groups) {
            Aggregation aggregation = Aggregation.of(run, groups);
            PhysicalOperator first = project(
                    aggregation.inputs(), groups.input().schema(), wanted -> Literal.TRUE, aggregation.operator());
            LongSupplier rowsIn = build(groups.input(), first, false);
            pipelines.add(() -> aggregation.operator().pushResult(next));
            return rowsIn;
        }
        if (step instanceof SortNode sort) {
            return breakPipeline(sort.input(), new SortExec(run, sort.keys(), sort.schema()), next);
        }
        if (step instanceof TopKNode top) {
            return top.count() <= TopKNode.MOST_ROWS
                    ? breakPipeline(top.input(), new TopKExec(run, top.keys(), (int) top.count(), top.schema()), next)
                    : breakPipeline(
                            top.input(),
                            new SortExec(run, top.keys(), top.schema()),
                            new LimitExec(run, 0, top.count(), top.schema(), next));
        }
        if (step instanceof JoinNode join) {
            HashJoinExec hashJoin = new HashJoinExec(run, join);
            LongSupplier built = build(join.right(), hashJoin, false);
            LongSupplier probed =
                    build(join.left(), hashJoin.probe(filter(hashJoin.otherConditions(), join.schema(), next)), true);
            return () -> built.getAsLong() + probed.getAsLong();
        }
        throw new UnsupportedException("running the step " + step.describe() + ".");
    }

    private LongSupplier breakPipeline(Plan input, PipelineBreaker breaker, PhysicalOperator next) {
        LongSupplier rowsIn = build(input, breaker, false);
        pipelines.add(() -> breaker.pushResult(next));
        return rowsIn;
    }

    /** The filter may guard against rows on which a condition from above would fail, so that stops here. */
    private static PhysicalOperator filter(Expr condition, Schema input, PhysicalOperator next) {
        return new StreamingExec(out -> new FilterExec(condition, input, out), wanted -> Literal.TRUE, next);
    }

    private static PhysicalOperator project(
            List<Expr> columns, Schema input, UnaryOperator<Expr> onInput, PhysicalOperator next) {
        return new StreamingExec(out -> new Projection(columns, input).into(out), onInput, next);
    }

    /** Pipelines that wait for nothing share one pass over their source. */
    private ScanExec scanOf(Source source, boolean waits) {
        for (ScanExec scan : sharedScans) {
            if (!waits && scan.source().equals(source)) {
                return scan;
            }
        }
        ScanExec scan = new ScanExec(run, source, counters);
        pipelines.add(scan);
        if (!waits) {
            sharedScans.add(scan);
        }
        return scan;
    }
}

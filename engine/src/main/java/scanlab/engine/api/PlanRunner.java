package scanlab.engine.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.exec.ExecOptions;
import scanlab.engine.exec.Executor;
import scanlab.engine.exec.RunStats;
import scanlab.engine.plan.AggregateNode;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ScanNode;
import scanlab.engine.plan.SortNode;
import scanlab.engine.plan.TopKNode;

/**
 * Runs plans, and makes sure that no answer rests on a wrong guess about a file's types.
 *
 * <p>Types guessed from a sample save a pass over the file, and a scan fails at the first value that does not fit them.
 * So a guess is used only where the scan will see every row before anyone sees a result. After any failure under a guess,
 * the types are settled and the plan is built and run again: a mistake that remains is the user's to hear.
 */
final class PlanRunner {
    private PlanRunner() {}

    static Results collect(List<LazyTable> questions) {
        if (questions.isEmpty()) {
            return new Results(List.of(), new RunStats(0, 0, 0, 0, List.of(), List.of()));
        }
        ExecOptions options = questions.get(0).settings().execution();
        if (questions.stream().anyMatch(LazyTable::typesAreGuessed)) {
            try {
                List<Plan> plans = questions.stream()
                        .map(question -> prepare(question, question.planOnCurrentTypes()))
                        .toList();
                if (plans.stream().noneMatch(plan -> plan.scan().source().typesAreGuessed() && mayStopEarly(plan))) {
                    return collect(plans, options);
                }
            } catch (ScanlabException perhapsTheGuess) {
                // Falls through to the run on settled types.
            }
        }
        return collect(
                questions.stream()
                        .map(question -> prepare(question, question.plan()))
                        .toList(),
                options);
    }

    static RunStats stream(LazyTable question, Function<Schema, ? extends Consumer<Segment>> open) {
        ExecOptions options = question.settings().execution();
        Output output = new Output(open);
        if (question.typesAreGuessed()) {
            try {
                Plan plan = prepare(question, question.planOnCurrentTypes());
                if (!mayStopEarly(plan) && waitsForAllRows(plan)) {
                    return output.receive(plan, options);
                }
            } catch (ScanlabException failure) {
                if (output.isOpen) {
                    throw failure;
                }
            }
        }
        return output.receive(prepare(question, question.plan()), options);
    }

    /** The plan as it will run. */
    static Plan prepare(LazyTable question, Plan written) {
        written.schema().fields().forEach(Field::requireReadable);
        // Nothing uses a column that cannot be read, or the check would have failed. It must not be scanned even with
        // projection pushdown off.
        return question.settings()
                .optimizer()
                .optimize(written)
                .transformUp(step -> step instanceof ScanNode scan ? readableOnly(scan) : step);
    }

    static ScanNode readableOnly(ScanNode scan) {
        Set<String> unreadable = scan.source().schema().fields().stream()
                .filter(field -> field.problem() != null)
                .map(Field::name)
                .collect(Collectors.toSet());
        return scan.withColumns(scan.columns().stream()
                .filter(name -> !unreadable.contains(name))
                .toList());
    }

    private static Results collect(List<Plan> plans, ExecOptions options) {
        List<List<Segment>> parts =
                plans.stream().<List<Segment>>map(plan -> new ArrayList<>()).toList();
        RunStats stats = Executor.runAll(
                plans,
                options,
                parts.stream().<Consumer<Segment>>map(part -> part::add).toList());
        return new Results(
                IntStream.range(0, plans.size())
                        .mapToObj(index -> new Table(plans.get(index).schema(), parts.get(index)))
                        .toList(),
                stats);
    }

    private static boolean mayStopEarly(Plan plan) {
        return plan.scan().limit() != ScanNode.NO_LIMIT;
    }

    private static boolean waitsForAllRows(Plan plan) {
        return plan.steps().stream()
                .anyMatch(
                        step -> step instanceof AggregateNode || step instanceof SortNode || step instanceof TopKNode);
    }

    /** Opens the caller's consumer as late as it can, because a run can start again only until then. */
    private static final class Output {
        private final Function<Schema, ? extends Consumer<Segment>> open;
        private @Nullable Consumer<Segment> consumer;
        private volatile boolean isOpen;

        Output(Function<Schema, ? extends Consumer<Segment>> open) {
            this.open = open;
        }

        RunStats receive(Plan plan, ExecOptions options) {
            Schema schema = plan.schema();
            RunStats stats =
                    Executor.run(plan, options, segment -> opened(schema).accept(segment));
            opened(schema);
            return stats;
        }

        private Consumer<Segment> opened(Schema schema) {
            if (consumer == null) {
                isOpen = true;
                consumer = open.apply(schema);
            }
            return consumer;
        }
    }
}

package scanlab.engine.api;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.exec.ExecOptions;
import scanlab.engine.exec.Executor;
import scanlab.engine.exec.RunStats;

/** Runs lazy tables, and keeps or streams their rows. */
final class PlanRunner {
    private final Function<Schema, ? extends Consumer<Segment>> open;
    private @Nullable Consumer<Segment> consumer;
    private volatile boolean isOpen;

    private PlanRunner(Function<Schema, ? extends Consumer<Segment>> open) {
        this.open = open;
    }

    static Results collect(List<LazyTable> questions) {
        ExecOptions options = questions.isEmpty()
                ? ExecOptions.defaults()
                : questions.get(0).settings().execution();
        return InferenceStep.run(questions, plan -> true, () -> false, plans -> {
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
        });
    }

    /** Opens the caller's consumer as late as it can, because a run can start again only until then. */
    static RunStats stream(LazyTable question, Function<Schema, ? extends Consumer<Segment>> open) {
        PlanRunner output = new PlanRunner(open);
        return InferenceStep.run(List.of(question), InferenceStep::waitsForAllRows, () -> output.isOpen, plans -> {
            Schema schema = plans.get(0).schema();
            RunStats stats = Executor.run(
                    plans.get(0),
                    question.settings().execution(),
                    segment -> output.opened(schema).accept(segment));
            output.opened(schema);
            return stats;
        });
    }

    private Consumer<Segment> opened(Schema schema) {
        if (consumer == null) {
            isOpen = true;
            consumer = open.apply(schema);
        }
        return consumer;
    }
}

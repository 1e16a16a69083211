package scanlab.benchmarks.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import scanlab.benchmarks.contenders.Contenders;
import scanlab.benchmarks.contenders.shared.ScratchFolder;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.benchmarks.experiment.Case;
import scanlab.benchmarks.experiment.Experiments;
import scanlab.benchmarks.experiment.GeneratedTable;
import scanlab.benchmarks.experiment.Input;
import scanlab.benchmarks.experiment.Workload;
import scanlab.benchmarks.results.Status;
import scanlab.datagen.Shape;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.error.UnsupportedException;

/** Finds out whether a contender works on this machine, by putting a real question to it on a small table. */
public final class Checkup implements AutoCloseable {
    public static final long ROWS = 1000;

    private static final long SEED = 42;

    /** @param reason empty when the status is {@link Status#OK} */
    public record Outcome(Status status, String reason) {}

    private record Trial(Workload.Maker table, Case entry) {}

    private final ScratchFolder folder = new ScratchFolder(Path.of(System.getProperty("java.io.tmpdir")), "doctor");

    public Checkup() throws IOException {}

    public Outcome of(Contender contender) {
        Trial trial = trialFor(contender);
        Case entry = trial.entry();
        Workload workload = trial.table()
                .make(
                        new Workload.DataOptions(OptionalLong.of(ROWS), SEED, 1, folder.path()),
                        Set.of(entry.input().format()));
        try {
            Task task = entry.task(workload, 1);
            Optional<String> refusal = contender.whyNot(task);
            if (refusal.isPresent()) {
                return new Outcome(Status.UNSUPPORTED, refusal.get());
            }
            try (Session session = contender.open(task)) {
                List<String> differences =
                        entry.expectation(workload).differences(session.run().toAnswer());
                return new Outcome(differences.isEmpty() ? Status.OK : Status.WRONG, String.join(" ", differences));
            }
        } catch (UnsupportedException refusal) {
            return new Outcome(Status.UNSUPPORTED, refusal.reason());
        } catch (Exception | LinkageError failure) {
            return new Outcome(
                    Status.FAILED,
                    failure instanceof ScanlabException ? String.valueOf(failure.getMessage()) : failure.toString());
        }
    }

    /** The main question for a contender that takes any SQL. One written by hand gets its own first case. */
    private static Trial trialFor(Contender contender) {
        Optional<Trial> own = Experiments.all().stream()
                .flatMap(experiment -> experiment.only(List.of(contender.name())).cases().stream()
                        .map(entry -> new Trial(experiment.workload(), entry)))
                .findFirst();
        Input input = own.map(trial -> trial.entry().input()).orElse(Input.CSV);
        return own.filter(trial -> !Contenders.forUsersSql().contains(contender))
                .orElseGet(() -> new Trial(GeneratedTable.of(Shape.ORDERS, ROWS), Case.of("bkash", contender, input)));
    }

    @Override
    public void close() {
        folder.close();
    }
}

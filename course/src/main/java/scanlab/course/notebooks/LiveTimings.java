package scanlab.course.notebooks;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import scanlab.benchmarks.experiment.Case;
import scanlab.benchmarks.experiment.Experiment;
import scanlab.benchmarks.experiment.Experiments;
import scanlab.benchmarks.experiment.Workload;
import scanlab.benchmarks.results.ResultsFolder;
import scanlab.benchmarks.run.Bench;
import scanlab.benchmarks.run.BenchRequest;
import scanlab.benchmarks.run.RunLock;
import scanlab.benchmarks.timing.ForkFlags;
import scanlab.benchmarks.timing.Preset;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.exec.ExecOptions;

/** JMH runs that are short enough to wait for in a lesson. */
final class LiveTimings {
    private static final Duration TIME_LIMIT = Duration.ofMinutes(10);

    private LiveTimings() {}

    /** Some cases of an experiment, through the same gate and harness as {@code scanlab bench}. */
    @SuppressWarnings("try") // the lock only has to be held
    static Timings measure(NotebookSession session, String name, int rows, String question, List<String> contenders)
            throws IOException, InterruptedException {
        Experiment whole = Experiments.named(List.of(name)).get(0);
        List<Case> named = contenders.stream()
                .flatMap(contender -> casesOf(whole, question, contender).stream())
                .toList();
        List<Case> cases = session.isTrial() ? named.stream().limit(1).toList() : named;
        int threads = ExecOptions.defaults().threads();
        Path data = session.scratch().resolve("measured");
        Path out = Files.createTempDirectory(session.scratch(), "results-");
        BenchRequest request = new BenchRequest(
                "measure in a notebook",
                List.of(new Experiment(name, whole.asks(), whole.workload(), cases)),
                new Workload.DataOptions(OptionalLong.of(rows), Lab.SEED, threads, data),
                session.isTrial() ? Preset.TRIAL : Preset.QUICK,
                TIME_LIMIT,
                new ResultsFolder(out),
                false,
                ForkFlags.of(""),
                false,
                null);
        try (RunLock lock = session.isTrial() ? null : RunLock.take()) {
            Bench.run(request, new PrintWriter(Writer.nullWriter()));
        }
        Timings timings = Timings.read(name, out);
        timings.rows().stream()
                .filter(row -> row.status().failsTheRun())
                .findFirst()
                .ifPresent(row -> {
                    throw new ScanlabException(row.id() + ": " + row.status() + ": " + row.detail());
                });
        return timings;
    }

    private static List<Case> casesOf(Experiment experiment, String question, String contender) {
        List<Case> found = experiment.cases().stream()
                .filter(one -> one.question().equals(question) && nameOf(one).equals(contender))
                .toList();
        if (found.isEmpty()) {
            throw new ScanlabException(experiment.name() + " has no case \"" + contender + "\" for the question \""
                    + question + "\". It has "
                    + experiment.cases().stream()
                            .map(one -> one.question() + ": " + nameOf(one))
                            .distinct()
                            .collect(Collectors.joining(", "))
                    + ".");
        }
        return found;
    }

    private static String nameOf(Case one) {
        return one.contender().name() + (one.variant().isEmpty() ? "" : "/" + one.variant());
    }
}

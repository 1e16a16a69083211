package scanlab.benchmarks.run;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import scanlab.benchmarks.answer.Expectation;
import scanlab.benchmarks.contest.Task;
import scanlab.benchmarks.contest.TemporarySpace;
import scanlab.benchmarks.experiment.Case;
import scanlab.benchmarks.experiment.Experiment;
import scanlab.benchmarks.experiment.Workload;
import scanlab.benchmarks.host.Jvm;
import scanlab.benchmarks.results.CaseId;
import scanlab.benchmarks.results.ResultRow;
import scanlab.benchmarks.results.ResultsFolder;
import scanlab.benchmarks.results.RunRecord;
import scanlab.benchmarks.timing.CaseTimer;
import scanlab.benchmarks.timing.Measurement;
import scanlab.engine.format.FileFormat;

/** Runs experiments. One case's wrong answer or failure costs only its own row. */
public final class Bench {
    private static final int LONGEST_DETAIL = 400;

    /** A case whose data is ready. */
    private record Job(CaseId id, Case entry, Workload workload) {}

    private final BenchRequest request;
    private final Ledger ledger;
    private final CaseTimer timer;
    private final PrintWriter progress;

    private Bench(BenchRequest request, Jvm jvm, PrintWriter progress) throws IOException {
        this.request = request;
        this.progress = progress;
        ledger = new Ledger(new ResultsFolder(request.out()), Provenance.of(request, jvm), request.resume());
        timer = new CaseTimer(jvm, request.preset(), request.timeLimit());
    }

    /**
     * Saves each row as its case ends, and returns the folder.
     *
     * @throws InterruptedException after Ctrl-C, while the JVM is shutting down
     */
    public static ResultsFolder run(BenchRequest request, PrintWriter progress)
            throws IOException, InterruptedException {
        return run(request, Jvm.current(), progress);
    }

    /** The same with the forks on another JDK. */
    public static ResultsFolder run(BenchRequest request, Jvm jvm, PrintWriter progress)
            throws IOException, InterruptedException {
        Bench bench = new Bench(request, jvm, progress);
        bench.measure(bench.prepare());
        return new ResultsFolder(request.out());
    }

    /** All data is made first, so that a full disk shows before anyone has waited for results. */
    private List<Job> prepare() {
        Map<Workload.Maker, Set<FileFormat>> formats = new HashMap<>();
        for (Experiment experiment : request.experiments()) {
            Set<FileFormat> needed = formats.computeIfAbsent(experiment.workload(), maker -> new HashSet<>());
            experiment.cases().forEach(entry -> needed.add(entry.input().format()));
        }
        Map<Workload.Maker, Workload> workloads = new HashMap<>();
        List<Job> jobs = new ArrayList<>();
        for (Experiment experiment : request.experiments()) {
            Workload workload = workloads.computeIfAbsent(
                    experiment.workload(), maker -> maker.make(request.data(), requireNonNull(formats.get(maker))));
            Map<String, String> questions = new LinkedHashMap<>();
            for (Case entry : experiment.cases()) {
                questions.put(
                        entry.question(),
                        String.join(";\n", workload.question(entry.question()).statements()));
                CaseId id = new CaseId(
                        experiment.name(),
                        entry.question(),
                        entry.contender().name(),
                        entry.input().toString(),
                        entry.variant());
                if (!ledger.isFinished(id)) {
                    jobs.add(new Job(id, entry, workload));
                }
            }
            ledger.begin(
                    new RunRecord.ExperimentNote(experiment.name(), experiment.asks(), workload.referee(), questions),
                    workload.rows());
        }
        TemporarySpace space = new TemporarySpace(progress::println);
        jobs.forEach(job -> space.require(job.entry().contender(), taskOf(job)));
        return jobs;
    }

    private Task taskOf(Job job) {
        return job.entry().task(job.workload(), request.data().threads()).withMaster(request.master());
    }

    private void measure(List<Job> jobs) throws IOException, InterruptedException {
        Countdown countdown = new Countdown(progress, jobs.stream().map(Job::id).toList(), request.preset());
        Thread onCtrlC = new Thread(this::stop);
        Runtime.getRuntime().addShutdownHook(onCtrlC);
        try {
            for (Job job : jobs) {
                countdown.starting(job.id());
                countdown.finished(measure(job));
            }
        } finally {
            if (!timer.isStopped()) {
                Runtime.getRuntime().removeShutdownHook(onCtrlC);
            }
        }
    }

    private ResultRow measure(Job job) throws IOException, InterruptedException {
        Case entry = job.entry();
        Task task = taskOf(job);
        long fileBytes = Files.size(task.file().path());
        List<String> jvmFlags = timer.jvmFlags(entry.heapMegabytes(), entry.aboutMemory());
        Expectation expectation = entry.expectation(job.workload());

        Measurement measured = timer.measure(job.id().toString(), entry.contender(), task, expectation, jvmFlags);

        Long ownFileBytes = measured.sizes().fileBytes();
        ResultRow row = new ResultRow(
                job.id(),
                job.workload().rows(),
                task.threads(),
                measured.status(),
                measured.timing(),
                measured.costs(),
                ownFileBytes != null || task.inMemory() ? ownFileBytes : Long.valueOf(fileBytes),
                fitToShare(measured.detail(), task.file().path()),
                measured.sizes().columns());
        ledger.add(
                row,
                new RunRecord.CaseNote(
                        job.id(),
                        entry.contender().isHandWritten(task),
                        jvmFlags,
                        measured.callsChecked(),
                        measured.samplesMs()),
                measured.jmhJson());
        return row;
    }

    /** A library's message, on one short line and without the folders of this machine. */
    private static String fitToShare(String detail, Path file) {
        String line = detail.replaceAll("[\\s\\p{Cntrl}]+", " ").strip();
        Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
        for (Path folder :
                Arrays.asList(file.toAbsolutePath().getParent(), temporary, Path.of(System.getProperty("user.home")))) {
            line = folder.getNameCount() == 0 ? line : line.replace(folder + File.separator, "");
        }
        return line.length() > LONGEST_DETAIL ? line.substring(0, LONGEST_DETAIL) + "..." : line;
    }

    private void stop() {
        try {
            timer.stop();
        } catch (IOException leftover) {
            progress.println("\nA temporary file could not be removed: " + leftover.getMessage());
        }
        progress.println("\nStopped. Finished cases are kept. To go on, repeat the command with --resume --out "
                + request.out());
    }
}

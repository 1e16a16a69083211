package scanlab.benchmarks.timing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import scanlab.benchmarks.host.Jvm;
import scanlab.benchmarks.results.Status;

/** One run of JMH, with one forked JVM and a folder of its own for temporary files. */
final class Fork implements AutoCloseable {
    private static final Pattern EXIT_CODE = Pattern.compile("forked VM failed with exit code (\\d+)");

    private final Path folder = Files.createTempDirectory("scanlab-fork-");
    private final Set<ProcessHandle> notOurs =
            ProcessHandle.current().descendants().collect(Collectors.toSet());
    private final JmhListener listener = new JmhListener();

    private final Jvm jvm;

    Fork(Jvm jvm) throws IOException {
        this.jvm = jvm;
        // JMH's lock is shared by every JMH program on the machine and fails with a stack trace. A run has its own.
        System.setProperty("jmh.ignoreLock", "true");
    }

    ForkReport run(String name, ForkOrder order, List<String> jvmFlags, Preset preset, Duration timeLimit)
            throws IOException, InterruptedException {
        Mailbox mailbox = new Mailbox(folder);
        mailbox.put(order);
        Thread jmh = new Thread(() -> runJmh(options(name, jvmFlags, preset, timeLimit)), "jmh");
        jmh.setDaemon(true);
        jmh.start();
        jmh.join(timeLimit.toMillis());
        if (jmh.isAlive()) {
            endProcesses();
            jmh.join(timeLimit.toMillis());
            return ForkReport.without(Status.TIMED_OUT, "stopped after " + timeLimit.toSeconds() + " s; see --timeout");
        }
        try {
            return mailbox.find(ForkReport.class).orElseGet(this::explainSilence);
        } catch (IOException | ClassNotFoundException cutShort) {
            return explainSilence();
        }
    }

    List<IterationResult> samples() {
        return listener.samples();
    }

    /** Ends the JVM and any process it started, if they still run, and removes their files. Any thread may call it. */
    @Override
    public synchronized void close() throws IOException {
        endProcesses();
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    private Options options(String name, List<String> jvmFlags, Preset preset, Duration timeLimit) {
        return new OptionsBuilder()
                .include(Pattern.quote(CaseBenchmark.class.getName()))
                .param("name", name)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MILLISECONDS)
                .forks(1)
                .warmupIterations(1)
                .warmupTime(TimeValue.milliseconds(preset.warmUp().toMillis()))
                .measurementIterations(preset.samples())
                .measurementTime(TimeValue.milliseconds(preset.sampleTime().toMillis()))
                .timeout(TimeValue.seconds(2 * timeLimit.toSeconds()))
                .shouldFailOnError(true)
                .jvm(jvm.java().toString())
                .jvmArgs(jvmFlags.toArray(String[]::new))
                .jvmArgsAppend(
                        "-Djava.io.tmpdir=" + folder,
                        "-Djmh.shutdownTimeout=2",
                        "-Dscanlab.home=" + System.getProperty("scanlab.home", ""))
                .build();
    }

    private void runJmh(Options options) {
        try {
            new Runner(options, listener).run();
        } catch (RunnerException | RuntimeException failure) {
            listener.println(failure.toString());
        }
    }

    /** Why a fork ended without a report. */
    private ForkReport explainSilence() {
        String printed = listener.printed();
        if (printed.contains("java.lang.OutOfMemoryError")) {
            return ForkReport.without(Status.OUT_OF_MEMORY, "the fork's heap is too small");
        }
        Matcher exit = EXIT_CODE.matcher(printed);
        String firstError = printed.lines()
                .filter(line -> line.matches("[\\w.]+(Exception|Error): .*"))
                .findFirst()
                .orElse("it gave no reason");
        return ForkReport.without(
                Status.FAILED, "the fork ended early: " + (exit.find() ? "exit code " + exit.group(1) : firstError));
    }

    private void endProcesses() {
        List<ProcessHandle> ours = ProcessHandle.current()
                .descendants()
                .filter(process -> !notOurs.contains(process))
                .toList();
        ours.forEach(ProcessHandle::destroyForcibly);
        ours.forEach(process ->
                process.onExit().completeOnTimeout(process, 5, TimeUnit.SECONDS).join());
    }
}

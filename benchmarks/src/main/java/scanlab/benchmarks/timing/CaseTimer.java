package scanlab.benchmarks.timing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import scanlab.benchmarks.answer.Expectation;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Task;
import scanlab.benchmarks.host.Jvm;
import scanlab.benchmarks.results.Costs;
import scanlab.benchmarks.results.RunRecord;
import scanlab.benchmarks.results.Sizes;
import scanlab.benchmarks.results.Status;

/** Measures cases one at a time, each in as many forks as the preset asks for. */
public final class CaseTimer {
    /** Ctrl-C reaches the fork and the run together, and the fork may be the first to go. */
    private static final Duration SIGNAL_DELAY = Duration.ofMillis(500);

    private final Jvm jvm;
    private final Preset preset;
    private final Duration timeLimit;
    private final CountDownLatch stopped = new CountDownLatch(1);
    private volatile @Nullable Fork running;

    /** @param timeLimit for each fork, set-up included */
    public CaseTimer(Jvm jvm, Preset preset, Duration timeLimit) {
        this.jvm = jvm;
        this.preset = preset;
        this.timeLimit = timeLimit;
    }

    /** The flags of a fork with this much heap. */
    public List<String> jvmFlags(int heapMegabytes, boolean aboutMemory) {
        List<String> flags = new ArrayList<>(List.of(
                "-Xmx" + heapMegabytes + "m",
                // Left alone, the JVM picks its collector by the size of the machine.
                aboutMemory ? "-XX:+UseSerialGC" : "-XX:+UseG1GC",
                // The collection after the set-up must not shrink the heap that the calls then have to grow again.
                "-XX:MaxHeapFreeRatio=100",
                "-XX:+ExitOnOutOfMemoryError",
                "--add-modules=jdk.incubator.vector",
                "--enable-native-access=ALL-UNNAMED"));
        if (aboutMemory) {
            // The heap starts small and grows to little more than what survives a full collection. With a small young
            // generation, garbage can neither swell the process nor keep a peak from being seen.
            flags.addAll(List.of("-Xms24m", "-Xmn16m", "-XX:MinHeapFreeRatio=10", RunRecord.ABOUT_MEMORY_FLAG));
        }
        if (jvm.feature() >= 23) {
            flags.add("--sun-misc-unsafe-memory-access=allow");
        }
        return flags;
    }

    /** @throws InterruptedException after {@link #stop}, since a case that was cut short has no result */
    public Measurement measure(
            String name, Contender contender, Task task, Expectation expectation, List<String> jvmFlags)
            throws IOException, InterruptedException {
        Optional<Measurement> refused = refusal(contender, task);
        if (refused.isPresent()) {
            return refused.get();
        }
        ForkOrder order = ForkOrder.of(contender, task, expectation, preset);
        List<Costs> costs = new ArrayList<>();
        List<List<IterationResult>> forks = new ArrayList<>();
        Sizes sizes = Sizes.NONE;
        long callsChecked = 0;
        for (int index = 0; index < preset.forks(); index++) {
            ForkReport report;
            try (Fork fork = new Fork(jvm)) {
                running = fork;
                throwIfStoppedWithin(Duration.ZERO);
                report = fork.run(name, order, jvmFlags, preset, timeLimit);
                forks.add(fork.samples());
            }
            callsChecked += report.callsChecked();
            if (report.status() != Status.OK) {
                throwIfStoppedWithin(report.status() == Status.FAILED ? SIGNAL_DELAY : Duration.ZERO);
                return Measurement.withoutTime(report.status(), report.detail(), callsChecked);
            }
            costs.add(report.costs());
            sizes = report.sizes();
        }
        List<List<Double>> samples = forks.stream()
                .map(fork -> fork.stream()
                        .map(sample -> sample.getPrimaryResult().getScore())
                        .toList())
                .toList();
        return new Measurement(
                Status.OK, "", combine(costs), sizes, callsChecked, samples, List.of(jmhJson(forks, jvmFlags)));
    }

    /** Ends the running fork, from any thread, and lets no other start. */
    public void stop() throws IOException {
        stopped.countDown();
        Fork fork = running;
        if (fork != null) {
            fork.close();
        }
    }

    public boolean isStopped() {
        return stopped.getCount() == 0;
    }

    private static Optional<Measurement> refusal(Contender contender, Task task) {
        try {
            return contender.whyNot(task).map(reason -> Measurement.withoutTime(Status.UNSUPPORTED, reason, 0));
        } catch (RuntimeException | LinkageError failure) {
            ForkReport report = ForkReport.of(failure);
            return Optional.of(Measurement.withoutTime(report.status(), report.detail(), 0));
        }
    }

    private void throwIfStoppedWithin(Duration wait) throws InterruptedException {
        if (stopped.await(wait.toMillis(), TimeUnit.MILLISECONDS)) {
            throw new InterruptedException();
        }
    }

    /** The greatest of the peaks, and the middle one of the other figures. */
    private static Costs combine(List<Costs> forks) {
        return new Costs(
                pick(forks, Costs::setupMs, 0.5),
                pick(forks, Costs::allocatedBytes, 0.5),
                pick(forks, Costs::peakHeapBytes, 1),
                pick(forks, Costs::peakRssBytes, 1),
                pick(forks, Costs::bytesRead, 0.5));
    }

    private static <T extends Comparable<T>> @Nullable T pick(
            List<Costs> forks, Function<Costs, @Nullable T> figure, double quantile) {
        List<T> known =
                forks.stream().map(figure).filter(Objects::nonNull).sorted().toList();
        return known.isEmpty() ? null : known.get((int) (quantile * (known.size() - 1)));
    }

    /** JMH's own JSON for all forks together, less the paths of this machine. */
    private static JsonNode jmhJson(List<List<IterationResult>> forks, List<String> jvmFlags) throws IOException {
        BenchmarkParams params = forks.get(0).get(0).getBenchmarkParams();
        RunResult result = new RunResult(
                params,
                forks.stream().map(fork -> new BenchmarkResult(params, fork)).toList());
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        ResultFormatFactory.getInstance(ResultFormatType.JSON, new PrintStream(text, true, UTF_8))
                .writeOut(List.of(result));
        ObjectMapper json = new ObjectMapper();
        ObjectNode entry = (ObjectNode) json.readTree(text.toByteArray()).get(0);
        return entry.put("jvm", "java").put("forks", forks.size()).set("jvmArgs", json.valueToTree(jvmFlags));
    }
}

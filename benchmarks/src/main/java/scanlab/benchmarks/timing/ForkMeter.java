package scanlab.benchmarks.timing;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.results.Costs;
import scanlab.benchmarks.results.RunRecord;
import scanlab.benchmarks.results.Sizes;
import scanlab.benchmarks.results.Status;
import scanlab.benchmarks.results.WarmUp;
import scanlab.engine.format.csv.scan.VectorChoice;

/**
 * Measures, inside a fork of {@code scanlab bench}, what a JMH score leaves out: the first call, memory, and whether the
 * times have become steady. The samples themselves are JMH's.
 */
public final class ForkMeter {
    /** The system property by which a run asks for a meter, and gives its preset. */
    static final String PROPERTY = "scanlab.preset";

    private final Iterations iterations;
    private final double setUpMs;
    private final MemoryWatch memory = new MemoryWatch();
    private final @Nullable CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    private final boolean aboutMemory =
            ManagementFactory.getRuntimeMXBean().getInputArguments().contains(RunRecord.ABOUT_MEMORY_FLAG);
    private final List<Tally> tallies = new ArrayList<>();
    private Tally current = new Tally();
    private @Nullable Double firstMs;
    private @Nullable Long bytesRead;
    private long callStartNanos;
    private long allocatedBeforeCall;

    /** The calls of one iteration. */
    private final class Tally {
        final long startNanos = System.nanoTime();
        final long compiledBeforeMs = compiledMs();
        final boolean simd = VectorChoice.isInUse();
        long calls;
        long callNanos;
        long allocatedBytes;
    }

    private ForkMeter(Preset preset, double setUpMs) {
        this.iterations = new Iterations(preset);
        this.setUpMs = setUpMs;
    }

    /** A run that is killed outright cannot stop its fork, so the fork watches the run. */
    @SuppressWarnings("FutureReturnValueIgnored") // halting has no result
    public static void endWithRun() {
        ProcessHandle.current()
                .parent()
                .ifPresent(
                        run -> run.onExit().thenRun(() -> Runtime.getRuntime().halt(1)));
    }

    public static boolean isWanted() {
        return System.getProperty(PROPERTY) != null;
    }

    public static Optional<ForkMeter> ifWanted(double setUpMs) {
        return Optional.ofNullable(System.getProperty(PROPERTY))
                .map(text -> new ForkMeter(Preset.parse(text), setUpMs));
    }

    public void beforeCall() throws ReflectiveOperationException {
        if (aboutMemory) {
            // What the last call left behind would count towards this call's peak.
            System.gc();
        }
        allocatedBeforeCall = memory.allocatedBytes();
        callStartNanos = System.nanoTime();
    }

    public void afterCall() throws ReflectiveOperationException {
        long nanos = System.nanoTime() - callStartNanos;
        current.allocatedBytes += memory.allocatedBytes() - allocatedBeforeCall;
        current.callNanos += nanos;
        current.calls++;
        if (firstMs == null) {
            firstMs = nanos / 1e6;
        }
    }

    public void countBytesRead(long bytes) {
        bytesRead = bytes;
    }

    /** Ends the iteration so far, if there is one, and says whether the fork has its samples. */
    public boolean hasEnoughAfterIteration() {
        if (current.calls == 0) {
            return false;
        }
        iterations.add(new Iterations.Iteration(
                current.callNanos / 1e6 / current.calls, (System.nanoTime() - current.startNanos) / 1e6, (double)
                        (compiledMs() - current.compiledBeforeMs)));
        tallies.add(current);
        current = new Tally();
        return iterations.areEnough();
    }

    public ForkReport report() {
        List<Tally> samples = tallies.subList(tallies.size() - iterations.samples(), tallies.size());
        long calls = samples.stream().mapToLong(sample -> sample.calls).sum();
        long bytes = samples.stream().mapToLong(sample -> sample.allocatedBytes).sum();
        Long allocated = memory.countsAllocation() ? bytes / calls : null;
        return new ForkReport(
                Status.OK,
                "",
                samples.size(),
                new WarmUp(firstMs, iterations.warmUpMs(), iterations.areSteady(), samples.get(0).simd),
                new Costs(setUpMs, allocated, memory.peakHeapBytes(), memory.peakRssBytes(), bytesRead),
                Sizes.NONE,
                0);
    }

    /** A JVM that only interprets has no compiler. */
    private long compiledMs() {
        return compiler == null ? 0 : compiler.getTotalCompilationTime();
    }
}

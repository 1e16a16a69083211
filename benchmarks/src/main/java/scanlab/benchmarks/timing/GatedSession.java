package scanlab.benchmarks.timing;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Result;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.benchmarks.results.Costs;
import scanlab.benchmarks.results.RunRecord;
import scanlab.benchmarks.results.Sizes;
import scanlab.benchmarks.results.Status;

/** A contender's session inside a fork. The first wrong answer or failure is reported and ends the fork. */
final class GatedSession {
    private final Mailbox mailbox;
    private final ForkOrder order;
    private final Session session;
    private final double setupMs;
    private final MemoryWatch memory = new MemoryWatch();
    private final boolean aboutMemory =
            ManagementFactory.getRuntimeMXBean().getInputArguments().contains(RunRecord.ABOUT_MEMORY_FLAG);

    private @Nullable Result unchecked;
    private @Nullable Long bytesRead;
    private long callsChecked;
    private long callStartNanos;
    private long allocatedBeforeCall;

    private int samples;
    private long sampledCalls;
    private long sampledAllocation;
    private long fastestSampledNanos = Long.MAX_VALUE;

    private GatedSession(Mailbox mailbox, ForkOrder order, Session session, double setupMs) {
        this.mailbox = mailbox;
        this.order = order;
        this.session = session;
        this.setupMs = setupMs;
    }

    static GatedSession open(Mailbox mailbox) throws IOException {
        endWithParent();
        try {
            ForkOrder order = mailbox.find(ForkOrder.class).orElseThrow();
            Contender contender = order.contender();
            Task task = order.task();
            long start = System.nanoTime();
            Session session = contender.open(task);
            return new GatedSession(mailbox, order, session, (System.nanoTime() - start) / 1e6);
        } catch (Exception | Error failure) {
            mailbox.put(ForkReport.of(failure));
            throw new ForkEnded();
        }
    }

    void beforeSample() throws Exception {
        if (samples == Preset.SINGLE_SHOTS && fastestSampledNanos > order.slowCallNanos()) {
            finish();
            throw new ForkEnded();
        }
        samples++;
    }

    void beforeCall() throws ReflectiveOperationException {
        if (aboutMemory) {
            // What the last call left behind would count towards this call's peak.
            System.gc();
        }
        callStartNanos = System.nanoTime();
        allocatedBeforeCall = memory.allocatedBytes();
    }

    void call() throws Exception {
        try {
            unchecked = session.run();
        } catch (Exception | Error failure) {
            throw stop(ForkReport.of(failure));
        }
    }

    void checkAnswer() throws Exception {
        if (samples > 0) {
            sampledAllocation += memory.allocatedBytes() - allocatedBeforeCall;
            fastestSampledNanos = Math.min(fastestSampledNanos, System.nanoTime() - callStartNanos);
            sampledCalls++;
        }
        List<String> differences;
        try {
            Result result = requireNonNull(unchecked, "The contender's call returned null.");
            unchecked = null;
            differences = order.expectation().differences(result.toAnswer());
            result.bytesRead().ifPresent(bytes -> bytesRead = bytes);
        } catch (Exception | Error failure) {
            throw stop(ForkReport.of(failure));
        }
        callsChecked++;
        if (!differences.isEmpty()) {
            String detail = "call " + callsChecked + ": " + differences.get(0);
            throw stop(new ForkReport(Status.WRONG, detail, Costs.UNKNOWN, Sizes.NONE, callsChecked));
        }
    }

    void finish() throws Exception {
        Long allocated = memory.countsAllocation() ? sampledAllocation / sampledCalls : null;
        Costs costs = new Costs(setupMs, allocated, memory.peakHeapBytes(), memory.peakRssBytes(), bytesRead);
        Sizes sizes = session.sizes();
        OptionalLong child = session.childPeakBytes();
        if (child.isPresent()) {
            costs = costs.withChild(child.getAsLong());
        }
        session.close();
        mailbox.put(new ForkReport(Status.OK, "", costs, sizes, callsChecked));
    }

    private ForkEnded stop(ForkReport report) throws Exception {
        mailbox.put(report);
        session.close();
        return new ForkEnded();
    }

    /** A run that is killed outright cannot stop its fork, so the fork watches the run. */
    @SuppressWarnings("FutureReturnValueIgnored") // halting has no result
    private static void endWithParent() {
        ProcessHandle.current()
                .parent()
                .ifPresent(
                        run -> run.onExit().thenRun(() -> Runtime.getRuntime().halt(1)));
    }

    /** An exception is the only way to end a JMH trial early. The reason is in the mailbox. */
    private static final class ForkEnded extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }
}

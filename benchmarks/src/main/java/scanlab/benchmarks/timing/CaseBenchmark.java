package scanlab.benchmarks.timing;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/**
 * The one JMH benchmark, which times every case. JMH stops its clock around {@link Level#Invocation} methods, so the
 * gate can check each call and cost it nothing. That takes two clock readings a call: too much for a benchmark of
 * nanoseconds, and nothing beside a scan.
 */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the fields, through @Param and @Setup
public class CaseBenchmark {
    /** Names the case in JMH's JSON. The case itself comes through the {@link Mailbox}. */
    @Param("")
    public String name;

    private GatedSession session;

    @Setup(Level.Trial)
    public void setUp() throws Exception {
        session = GatedSession.open(Mailbox.ofThisFork());
    }

    @Setup(Level.Iteration)
    public void beforeIteration(IterationParams iteration) throws Exception {
        if (iteration.getType() == IterationType.MEASUREMENT) {
            session.beforeSample();
        }
    }

    @Setup(Level.Invocation)
    public void beforeCall() throws Exception {
        session.beforeCall();
    }

    /** The result is kept for the gate, so the JIT compiler cannot drop the work as unused. */
    @Benchmark
    public void call() throws Exception {
        session.call();
    }

    @TearDown(Level.Invocation)
    public void checkAnswer() throws Exception {
        session.checkAnswer();
    }

    @TearDown(Level.Trial)
    public void tearDown() throws Exception {
        session.finish();
    }
}

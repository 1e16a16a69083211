package scanlab.benchmarks.pitfalls;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Outside the gate. Where the input is a constant, the JIT works the answer out once, while it compiles. */
@State(Scope.Thread)
@Fork(1)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class ConstantFolding {
    static final double PRICE = 4_999;

    double price = PRICE;

    @Benchmark
    public double wrong() {
        return Instalments.remainder(PRICE);
    }

    /** A field that is not final could change between calls, so it is read each time. */
    @Benchmark
    public double right() {
        return Instalments.remainder(price);
    }
}

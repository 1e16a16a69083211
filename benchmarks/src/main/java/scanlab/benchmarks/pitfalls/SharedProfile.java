package scanlab.benchmarks.pitfalls;

import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.IntUnaryOperator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Outside the gate. The JIT compiles a loop for what it has seen there, earlier contenders included. */
@State(Scope.Thread)
@Fork(1)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class SharedProfile {
    private static final int[] PRICES =
            new Random(42).ints(20_000, 5_000, 500_000).toArray();

    /** What a {@code main} that times several contenders in turn has done by the time it reaches the last. */
    @State(Scope.Thread)
    public static class EarlierContenders {
        long total;

        @Setup
        public void runThemFirst() {
            for (int round = 0; round < 100; round++) {
                total += sum(price -> price * 2) + sum(price -> price / 100) + sum(price -> price - 500);
            }
        }
    }

    @Benchmark
    public long wrong(EarlierContenders inTheSameJvm) {
        return sum(price -> price + 6_000);
    }

    /** The same code, in a JVM of its own. */
    @Benchmark
    public long right() {
        return sum(price -> price + 6_000);
    }

    /** Too large to be copied into each caller, in a real program. Here the annotation stands in for size. */
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    static long sum(IntUnaryOperator charge) {
        long total = 0;
        for (int price : PRICES) {
            total += charge.applyAsInt(price);
        }
        return total;
    }
}

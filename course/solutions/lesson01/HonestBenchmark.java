package lesson01;

import java.util.Arrays;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Every result is handed over, every input is a field that could change, and no call makes the next one easier. */
@State(Scope.Thread)
public class HonestBenchmark {
    public int[] prices = new Random(1).ints(1001, 5_000, 500_000).toArray();
    public double rate = 0.05;

    @Benchmark
    public long total() {
        long total = 0;
        for (int price : prices) {
            total += price;
        }
        return total;
    }

    @Benchmark
    public double growth() {
        return Math.pow(1 + rate, 10);
    }

    @Benchmark
    public void roots(Blackhole blackhole) {
        for (int price : prices) {
            blackhole.consume(Math.sqrt(price));
        }
    }

    /** The copy is timed too, but it costs far less than the sort. */
    @Benchmark
    public int median() {
        int[] sorted = prices.clone();
        Arrays.sort(sorted);
        return sorted[sorted.length / 2];
    }
}

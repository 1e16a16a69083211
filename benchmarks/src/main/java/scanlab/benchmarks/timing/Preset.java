package scanlab.benchmarks.timing;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import scanlab.engine.error.ScanlabException;

/**
 * How long a case is measured. {@link Iterations} says when its warm-up ends.
 *
 * @param mostWarmUp after this long, a fork takes its samples even if they are not steady
 * @param mostCompiling the share of one core that the JIT compiler may take during steady samples. In a large program it
 *     never quite stops, so waiting for less buys the last few percent with many seconds.
 * @param samples in each fork. A sample is the mean time of the calls that start within {@code sampleTime}.
 * @param slowCall where every call takes longer than this, a fork takes only {@link #SINGLE_SHOTS} samples
 * @param coldStarts how many whole processes a cold case gets
 */
public record Preset(
        String name,
        int forks,
        Duration leastWarmUp,
        Duration mostWarmUp,
        double mostCompiling,
        int samples,
        Duration sampleTime,
        Duration slowCall,
        int coldStarts) {
    public static final Preset QUICK = new Preset(
            "quick",
            1,
            Duration.ZERO,
            Duration.ofSeconds(8),
            0.25,
            5,
            Duration.ofMillis(200),
            Duration.ofMillis(500),
            5);
    public static final Preset FULL = new Preset(
            "full",
            3,
            Duration.ofSeconds(1),
            Duration.ofSeconds(20),
            0.15,
            5,
            Duration.ofMillis(400),
            Duration.ofSeconds(1),
            10);

    /** Only long enough to see that a case runs and is right. */
    public static final Preset TRIAL =
            new Preset("trial", 1, Duration.ZERO, Duration.ZERO, 0, 3, Duration.ofMillis(10), Duration.ofSeconds(1), 1);

    static final int SINGLE_SHOTS = 3;

    public static Preset named(String name) {
        return Stream.of(QUICK, FULL)
                .filter(preset -> preset.name.equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new ScanlabException("There is no preset \"" + name + "\". Use quick or full."));
    }

    /** Several forks wait as long as {@link #FULL} does, since one that runs out of warm-up makes its whole case not steady. */
    public Preset withForks(int count) {
        Duration most = count > 1 ? FULL.mostWarmUp : mostWarmUp;
        return new Preset(name, count, leastWarmUp, most, mostCompiling, samples, sampleTime, slowCall, count);
    }

    /** A case that is not steady after this long gets as much further time as before. */
    public Preset withLeastWarmUp(Duration least) {
        return new Preset(
                name,
                forks,
                least,
                mostWarmUp.minus(leastWarmUp).plus(least),
                mostCompiling,
                samples,
                sampleTime,
                slowCall,
                coldStarts);
    }

    /** The time that a case takes at the least, unless its calls are slow. */
    public Duration timePerCase() {
        return leastWarmUp.plus(sampleTime.multipliedBy(samples)).multipliedBy(forks);
    }

    public String describeSampling() {
        return (forks == 1 ? "one fork" : forks + " forks") + " a case, warmed until steady ("
                + (leastWarmUp.isZero() ? "" : "at least " + seconds(leastWarmUp) + ", ") + "at most "
                + seconds(mostWarmUp) + "), and " + samples + " samples of " + seconds(sampleTime) + ", or "
                + SINGLE_SHOTS + " single shots where a call takes over " + seconds(slowCall);
    }

    public String describeInterval() {
        return forks == 1 ? "least to greatest sample" : "95% confidence interval over forks";
    }

    /** The form in which it goes to a fork, and which {@link #parse} reads. */
    String format() {
        return Stream.of(name, forks, leastWarmUp, mostWarmUp, mostCompiling, samples, sampleTime, slowCall)
                .map(Object::toString)
                .collect(Collectors.joining(","));
    }

    static Preset parse(String text) {
        String[] parts = text.split(",", -1);
        return new Preset(
                parts[0],
                Integer.parseInt(parts[1]),
                Duration.parse(parts[2]),
                Duration.parse(parts[3]),
                Double.parseDouble(parts[4]),
                Integer.parseInt(parts[5]),
                Duration.parse(parts[6]),
                Duration.parse(parts[7]),
                0);
    }

    private static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
    }
}

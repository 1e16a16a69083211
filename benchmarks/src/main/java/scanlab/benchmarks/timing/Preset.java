package scanlab.benchmarks.timing;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.stream.Stream;
import scanlab.engine.error.ScanlabException;

/**
 * How long a case is measured.
 *
 * @param samples in each fork. A sample is the mean time of the calls that start within {@code sampleTime}.
 * @param slowCall where a call takes longer than this, a fork stops after {@link #SINGLE_SHOTS} samples
 */
public record Preset(String name, int forks, Duration warmUp, int samples, Duration sampleTime, Duration slowCall) {
    public static final Preset QUICK =
            new Preset("quick", 1, Duration.ofSeconds(2), 5, Duration.ofMillis(500), Duration.ofSeconds(2));
    public static final Preset FULL =
            new Preset("full", 3, Duration.ofSeconds(2), 5, Duration.ofMillis(500), Duration.ofSeconds(2));

    static final int SINGLE_SHOTS = 3;

    public static Preset named(String name) {
        return Stream.of(QUICK, FULL)
                .filter(preset -> preset.name.equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new ScanlabException("There is no preset \"" + name + "\". Use quick or full."));
    }

    /** The time that a case takes at the least, unless its calls are slow. */
    public Duration timePerCase() {
        return warmUp.plus(sampleTime.multipliedBy(samples)).multipliedBy(forks);
    }

    public String describeSampling() {
        return (forks == 1 ? "one fork" : forks + " forks") + " a case, with " + seconds(warmUp) + " of warm-up and "
                + samples + " samples of " + seconds(sampleTime) + ", or " + SINGLE_SHOTS
                + " single shots where a call takes over " + seconds(slowCall);
    }

    public String describeInterval() {
        return forks == 1 ? "least to greatest sample" : "95% confidence interval";
    }

    private static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
    }
}

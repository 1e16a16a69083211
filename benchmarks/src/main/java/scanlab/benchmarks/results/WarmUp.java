package scanlab.benchmarks.results;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * How a case got from its first call to its samples. Null means not measured.
 *
 * @param firstMs the first call in a new JVM, after the set-up
 * @param warmUpMs from the first call to the first sample
 * @param steady whether the samples had stopped trending, in every fork
 * @param simd whether the engine's CSV scanner used the Vector API for the samples; null for a case without that scanner
 */
public record WarmUp(
        @Nullable Double firstMs,
        @Nullable Double warmUpMs,
        @Nullable Boolean steady,
        @Nullable Boolean simd) implements Serializable {
    public static final WarmUp UNKNOWN = new WarmUp(null, null, null, null);

    public boolean neverSteady() {
        return Boolean.FALSE.equals(steady);
    }
}

package scanlab.benchmarks.results;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What a case cost, apart from the time of its calls. Null means not measured.
 *
 * @param allocatedBytes heap allocated by one call, on all threads
 * @param peakHeapBytes the most heap in use just after a garbage collection
 * @param peakRssBytes the most memory that the whole process held
 * @param bytesRead taken from the file by one call
 */
public record Costs(
        @Nullable Double setupMs,
        @Nullable Long allocatedBytes,
        @Nullable Long peakHeapBytes,
        @Nullable Long peakRssBytes,
        @Nullable Long bytesRead)
        implements Serializable {
    public static final Costs UNKNOWN = new Costs(null, null, null, null, null);

    /** Adds a child process's peak. The work was done there, so the fork's own heap says nothing of it. */
    public Costs withChild(long childPeakBytes) {
        return new Costs(setupMs, null, null, peakRssBytes == null ? null : peakRssBytes + childPeakBytes, bytesRead);
    }
}

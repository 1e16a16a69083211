package scanlab.benchmarks.results;

/** The time of one call in milliseconds: the median of some samples, and an interval around it. */
public record Timing(double medianMs, double lowMs, double highMs, int samples) {
    /** Whether neither can be called the faster. */
    public boolean overlaps(Timing other) {
        return lowMs <= other.highMs && other.lowMs <= highMs;
    }
}

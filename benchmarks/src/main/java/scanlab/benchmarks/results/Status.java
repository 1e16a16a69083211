package scanlab.benchmarks.results;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How a case ended. Only {@link #OK} has times. */
public enum Status {
    OK,
    WRONG,
    UNSUPPORTED,
    OUT_OF_MEMORY,
    TIMED_OUT,
    FAILED;

    /** Whether the run as a whole has failed. Running out of memory or time is a finding, not a fault. */
    public boolean failsTheRun() {
        return this == WRONG || this == FAILED;
    }

    static Optional<Status> named(String name) {
        return Stream.of(values())
                .filter(status -> status.toString().equalsIgnoreCase(name))
                .findFirst();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

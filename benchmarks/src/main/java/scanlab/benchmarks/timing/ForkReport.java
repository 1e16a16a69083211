package scanlab.benchmarks.timing;

import java.io.Serializable;
import scanlab.benchmarks.results.Costs;
import scanlab.benchmarks.results.Sizes;
import scanlab.benchmarks.results.Status;
import scanlab.engine.error.MemoryLimitException;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.error.UnsupportedException;

/** How a fork ended, and all that it measured apart from times, which are JMH's to report. */
record ForkReport(Status status, String detail, Costs costs, Sizes sizes, long callsChecked) implements Serializable {
    static ForkReport without(Status status, String detail) {
        return new ForkReport(status, detail, Costs.UNKNOWN, Sizes.NONE, 0);
    }

    static ForkReport of(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            String message = String.valueOf(cause.getMessage());
            if (cause instanceof UnsupportedException refusal) {
                return without(Status.UNSUPPORTED, refusal.reason());
            }
            // DuckDB's driver has one exception class for everything, so its message has to tell.
            if (cause instanceof OutOfMemoryError
                    || cause instanceof MemoryLimitException
                    || message.startsWith("Out of Memory Error")) {
                return without(Status.OUT_OF_MEMORY, message);
            }
        }
        return without(
                Status.FAILED, String.valueOf(failure instanceof ScanlabException ? failure.getMessage() : failure));
    }
}

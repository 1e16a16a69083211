package scanlab.benchmarks.contest;

import java.util.Optional;

/**
 * One way of answering questions. It holds no state: whatever a task needs lives in the {@link Session}.
 *
 * <p>Only {@link #name} and {@link #open} must be written. A benchmark's fork makes its own instance, so the
 * class needs a constructor without parameters.
 */
public interface Contender {
    /** The variant that is a contender's best ordinary form. */
    String BEST = "";

    /** The name in options, tables and results, such as {@code row-loop}. */
    String name();

    /** Does the untimed set-up, such as loading a table, which is reported as {@code setup_ms}. */
    Session open(Task task) throws Exception;

    /**
     * The reason why this contender cannot do the task, if it cannot. It reads no row to decide. What shows only
     * later is thrown as an {@link UnsupportedException}.
     */
    default Optional<String> whyNot(Task task) {
        return Optional.empty();
    }

    /** Whether the variant uses one thread whatever the task allows. */
    default boolean isSingleThreaded(String variant) {
        return false;
    }

    /** Whether the code for this task was written by hand for a named question. Tables and charts say so. */
    default boolean isHandWritten(Task task) {
        return false;
    }

    /** About how much it writes to temporary files for a task, where that is known beforehand. */
    default long temporaryBytes(Task task) {
        return 0;
    }
}

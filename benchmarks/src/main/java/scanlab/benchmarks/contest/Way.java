package scanlab.benchmarks.contest;

import java.util.Optional;
import scanlab.engine.error.UnsupportedException;

/** What a run must know about a way to answer before it starts. A way is a {@link Contender} or a benchmark method. */
public interface Way {
    /** The name in options, tables and results, such as {@code row-loop}. */
    String name();

    /**
     * The reason why this way cannot do the task, if it cannot. It reads no row to decide. What shows only later is
     * thrown as an {@link scanlab.engine.error.UnsupportedException}.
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

    /** Throws the reason of {@link #whyNot}, if there is one. */
    default void requireSupport(Task task) {
        whyNot(task).ifPresent(reason -> {
            throw new UnsupportedException(reason);
        });
    }
}

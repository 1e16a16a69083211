package scanlab.benchmarks.builtin.sorting;

import java.util.stream.LongStream;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;

/** Sorts through {@link SortedRuns} on disk, in about 12 MB of memory whatever the size of the file. */
public final class ExternalSort extends PairsContender {
    private static final int VALUES_A_RUN = 1 << 20;
    private static final int FAN_IN = 32;

    public ExternalSort() {
        super("external-sort", LARGEST, MOST_FREQUENT);
    }

    /** Until a merge ends, its values are on disk twice. */
    @Override
    public long temporaryBytes(Task task) {
        return 2 * Long.BYTES * rowsOf(task);
    }

    @Override
    public Session open(Task task) {
        return () -> {
            try (LongStream file = read(task);
                    SortedRuns runs = new SortedRuns(task.options().spillDirectory(), VALUES_A_RUN, FAN_IN)) {
                file.forEach(runs::add);
                return answerFromSorted(task, runs.descending());
            }
        };
    }
}

package scanlab.benchmarks.builtin.sorting;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;

/** Reads every value into one array and sorts it. It is the simplest way, until 8 bytes a row no longer fit. */
public final class AllInMemory extends PairsContender {

    public AllInMemory() {
        super("all-in-memory", LARGEST, MOST_FREQUENT);
    }

    @Override
    public Session open(Task task) {
        return () -> {
            try (LongStream file = read(task)) {
                long[] values = file.toArray();
                Arrays.sort(values);
                return answerFromSorted(
                        task,
                        IntStream.rangeClosed(1, values.length)
                                .mapToLong(place -> values[values.length - place])
                                .iterator());
            }
        };
    }
}

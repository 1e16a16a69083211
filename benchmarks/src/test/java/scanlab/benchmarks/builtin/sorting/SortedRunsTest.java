package scanlab.benchmarks.builtin.sorting;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SortedRunsTest {
    private static final int FAN_IN = 3;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 10, 29, 30, 80, 265, 30_000})
    void sortsWithABoundedLastMergeAndLeavesNoFile(int count) throws IOException {
        long[] values = new Random(count).longs(count, -50, 50).toArray();
        List<Long> sorted = new ArrayList<>();
        try (SortedRuns runs = new SortedRuns(folder, count > 1000 ? 9000 : 10, FAN_IN)) {
            Arrays.stream(values).forEach(runs::add);
            PrimitiveIterator.OfLong descending = runs.descending();
            assertThat(runs.runs()).hasSizeLessThanOrEqualTo(FAN_IN);
            descending.forEachRemaining((long value) -> sorted.add(value));
        }
        assertThat(sorted)
                .isEqualTo(Arrays.stream(values)
                        .boxed()
                        .sorted(Comparator.reverseOrder())
                        .toList());
        assertThat(folder).isEmptyDirectory();
    }
}

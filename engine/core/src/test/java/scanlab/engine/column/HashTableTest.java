package scanlab.engine.column;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HashTableTest {
    /** The sizes pass each way in which the table grows, and the point where it starts to warm the cache. */
    @ParameterizedTest
    @ValueSource(ints = {1, 20, 5000, 200_000})
    void numbersKeysAsAMapWould(int different) {
        Random random = new Random(different);
        HashTable table = new HashTable();
        Map<List<Long>, Integer> expected = new HashMap<>();
        long[] pairs = new long[2 * Batch.MAX_ROWS];
        int[] ids = new int[Batch.MAX_ROWS];
        for (int round = 0; round < 60; round++) {
            for (int row = 0; row < ids.length; row++) {
                // Keys that differ only in their top bits, or only in one half, are the hard ones for a hash.
                pairs[2 * row] = Long.reverse(random.nextInt(different));
                pairs[2 * row + 1] = random.nextInt(2) - 1L;
            }
            table.find(pairs, ids.length, ids);
            assertThat(ids)
                    .isEqualTo(IntStream.range(0, ids.length)
                            .map(row -> expected.getOrDefault(keyAt(pairs, row), HashTable.ABSENT))
                            .toArray());
            table.assign(pairs, ids.length, ids);
            assertThat(ids)
                    .isEqualTo(IntStream.range(0, ids.length)
                            .map(row -> expected.computeIfAbsent(keyAt(pairs, row), key -> expected.size()))
                            .toArray());
        }
        assertThat(table.size()).isEqualTo(expected.size());
        assertThat(expected.entrySet())
                .allMatch(entry ->
                        entry.getKey().equals(List.of(table.first(entry.getValue()), table.second(entry.getValue()))));
    }

    private static List<Long> keyAt(long[] pairs, int row) {
        return List.of(pairs[2 * row], pairs[2 * row + 1]);
    }
}

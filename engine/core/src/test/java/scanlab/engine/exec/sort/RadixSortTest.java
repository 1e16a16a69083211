package scanlab.engine.exec.sort;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.expr.ColumnRef;

class RadixSortTest {
    private static final Schema COLUMNS =
            Schema.of(new Field("text", DataType.TEXT), new Field("number", DataType.INT64));

    /** Long shared starts make it load further words, and past 128 bytes compare whole keys. */
    @ParameterizedTest
    @CsvSource({"0, 0", "1, 0", "24, 3", "25, 7", "4000, 0", "4000, 9", "500, 200"})
    void ordersRowsAsAComparatorWould(int count, int sharedStart) {
        Random random = new Random(count);
        List<String> endings = List.of("", "\0", "\1", "a", "ab", "b");
        List<List<Object>> rows = Stream.generate(() -> List.<Object>of(
                        "x".repeat(sharedStart) + endings.get(random.nextInt(endings.size())),
                        random.nextLong() >> random.nextInt(Long.SIZE)))
                .limit(count)
                .toList();
        KeyEncoder encoder =
                new KeyEncoder(List.of(new ColumnRef("text").asc(), new ColumnRef("number").desc()), COLUMNS);

        int[] order =
                RadixSort.order(encoder.encode(Segment.ofRows(rows, COLUMNS).readInto(new Batch(2))));

        assertThat(IntStream.of(order).sorted().toArray())
                .isEqualTo(IntStream.range(0, count).toArray());
        assertThat(IntStream.of(order).mapToObj(rows::get).toList())
                .isSortedAccordingTo(Comparator.comparing((List<Object> row) -> (String) row.get(0))
                        .thenComparing(row -> (Long) row.get(1), Comparator.reverseOrder()));
    }
}

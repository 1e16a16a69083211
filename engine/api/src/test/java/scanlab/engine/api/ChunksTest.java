package scanlab.engine.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static scanlab.engine.api.Scanlab.col;
import static scanlab.engine.api.Scanlab.count;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.expr.Expr;

class ChunksTest {
    private static final Expr[] VALUES = {
        count(),
        col("n").count(),
        col("n").sum(),
        col("price").sum().as("total"),
        col("n").min(),
        col("name").max(),
        col("n").mean(),
        col("price").mean(),
        col("n").variance(),
        col("price").stddev(),
        col("n").max().minus(col("n").min()).as("range")
    };

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {7, 2048, 5000, 1_000_000})
    void chunksHaveTheSizeAskedForAndEveryRowInOrder(int size) throws IOException {
        LazyTable file = Scanlab.scan(csv(10_000, row -> row + ",t" + row % 3 + "," + (row % 5 == 0 ? "" : row)));
        List<Table> chunks = new ArrayList<>();

        file.forEachChunk(size, chunks::add);

        assertThat(chunks).hasSize((10_000 + size - 1) / size);
        assertThat(chunks.subList(0, chunks.size() - 1)).allMatch(chunk -> chunk.rowCount() == size);
        assertThat(chunks.stream().flatMap(chunk -> chunk.rows().stream()).toList())
                .isEqualTo(file.collect().rows());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 13, 300})
    void aggregatesOverChunksAreThoseOfTheWholeTable(int size) {
        Table table = randomTable();
        RunningAggregate byKey = RunningAggregate.groupBy("key").agg(VALUES);
        RunningAggregate overall = RunningAggregate.of(VALUES);

        table.lazy().forEachChunk(size, byKey::add);
        table.lazy().forEachChunk(size, overall::add);

        assertSame(byKey.result().sort("key"), table.groupBy("key").agg(VALUES).sort("key"));
        assertSame(overall.result(), table.select(VALUES));
    }

    @Test
    void twoRunningAggregatesMergeWhateverTheWidthOfTheirChunks() {
        Table table = randomTable();
        RunningAggregate first = RunningAggregate.of(VALUES);
        RunningAggregate second = RunningAggregate.of(VALUES);
        first.add(table.head(50).compact());
        second.add(table.slice(50, 1000));

        first.merge(second);

        assertSame(first.result(), table.select(VALUES));
        assertThatThrownBy(() -> first.merge(RunningAggregate.of(count())))
                .hasMessageContaining("same keys and values");
    }

    @Test
    void aMeanIsKeptAsACountAndASum() {
        RunningAggregate mean = RunningAggregate.of(col("x").mean());
        mean.add(Table.builder().column("x", 1, 2, 3, null).build());
        mean.add(Table.builder().column("x", 10).build());

        assertThat(mean.parts().schema().names()).containsExactly("count(x)", "sum(x)");
        assertThat(mean.result().rows()).containsExactly(List.of(4.0));
    }

    @Test
    void aVarianceKeepsItsDigitsFarFromZero() {
        long far = 1_000_000_000_000L;
        RunningAggregate variance = RunningAggregate.of(col("x").variance());
        variance.add(Table.builder().column("x", far + 4, far + 7).build());
        variance.add(Table.builder().column("x", far + 13, far + 16).build());

        assertThat(variance.result().rows()).containsExactly(List.of(30.0));
    }

    @Test
    void noRowsGiveWhatSqlGives() {
        LazyTable none = randomTable().lazy().filter("n > 1000000");
        RunningAggregate overall = RunningAggregate.of(VALUES);

        none.forEachChunk(10, overall::add);

        assertSame(overall.result(), none.select(VALUES).collect());
        assertThat(none.collectCompact().schema().names())
                .isEqualTo(none.schema().names());
    }

    @Test
    void whatDoesNotMergeSaysSoBeforeARowIsRead() {
        assertThatThrownBy(() -> RunningAggregate.of(col("x").median().plus(1)))
                .hasMessageContaining("median(x) does not merge");
        assertThatThrownBy(() -> RunningAggregate.groupBy("k").agg(col("x").countDistinct()))
                .hasMessageContaining("count(DISTINCT x) does not merge");
        assertThatThrownBy(() -> RunningAggregate.of(col("x"))).hasMessageContaining("must be a key");
        assertThatThrownBy(() -> randomTable().lazy().forEachChunk(0, chunk -> {}))
                .hasMessageContaining("at least 1 row");
    }

    @Test
    void readingCompactlyKeepsALateLargeValueAndALateWord() throws IOException {
        int last = 2 * CompactChunks.CHUNK_ROWS + 5;
        LazyTable file = Scanlab.scan(
                csv(last + 1, row -> row == last ? "5000000000,late,1234.5" : row % 5 + ",t" + row % 3 + ",0.5"));
        Table wide = file.collect();

        Table small = file.collectCompact();

        assertThat(small.schema().types()).containsExactly(DataType.INT64, DataType.TEXT, DataType.decimal(5, 1));
        assertThat(small.rows().equals(wide.rows())).isTrue();
        assertThat(small.heapBytes()).isLessThan(3L * last + 2000);
        assertSame(
                small.groupBy("b").agg(col("a").sum(), col("c").max()).sort("b"),
                wide.compact().groupBy("b").agg(col("a").sum(), col("c").max()).sort("b"));
    }

    private Path csv(int rows, IntFunction<String> line) throws IOException {
        return Files.write(
                folder.resolve("t.csv"),
                Stream.concat(Stream.of("a,b,c"), IntStream.range(0, rows).mapToObj(line))
                        .toList());
    }

    /** Among its groups are a null key, one with a single row, and one whose values are all null. */
    private static Table randomTable() {
        Random random = new Random(7);
        List<List<Object>> rows = new ArrayList<>();
        for (int row = 0; row < 200; row++) {
            String key = row == 90 ? "single" : row % 7 == 0 ? null : "k" + random.nextInt(4);
            Long number = "k0".equals(key) || row % 5 == 1 ? null : (Long) (long) (random.nextInt(200) - 50);
            rows.add(Arrays.asList(
                    key, number, BigDecimal.valueOf(random.nextInt(100_000), 2), "n" + random.nextInt(99)));
        }
        return Table.ofRows(
                Schema.of(
                        new Field("key", DataType.TEXT),
                        new Field("n", DataType.INT64),
                        new Field("price", DataType.decimal(18, 2)),
                        new Field("name", DataType.TEXT)),
                rows);
    }

    private static void assertSame(Table actual, Table expected) {
        assertThat(actual.schema().toString()).isEqualTo(expected.schema().toString());
        List<Object> cells = actual.rows().stream().flatMap(List::stream).toList();
        List<Object> wanted = expected.rows().stream().flatMap(List::stream).toList();
        assertThat(cells).hasSameSizeAs(wanted);
        for (int index = 0; index < cells.size(); index++) {
            if (wanted.get(index) instanceof Double number) {
                assertThat((Double) cells.get(index)).isCloseTo(number, within(1e-9 * Math.abs(number)));
            } else {
                assertThat(cells.get(index)).isEqualTo(wanted.get(index));
            }
        }
    }
}

package scanlab.engine.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static scanlab.engine.exec.Plans.call;
import static scanlab.engine.exec.Plans.rows;
import static scanlab.engine.exec.Plans.run;
import static scanlab.engine.exec.Plans.scanOf;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.error.MemoryLimitException;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.AggregateCall;
import scanlab.engine.expr.AggregateFunction;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.SortKey;
import scanlab.engine.plan.AggregateNode;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.SortNode;
import scanlab.engine.plan.TopKNode;

class SpillTest {
    private static final Schema SCHEMA = Schema.of(new Field("key", DataType.TEXT), new Field("n", DataType.INT64));

    @TempDir
    Path folder;

    /** Half of the rows share one key, and the others have about 20,000. */
    private static List<List<Object>> skewedRows() {
        Random random = new Random(1);
        return rows(
                60_000,
                row -> Arrays.asList(
                        row % 2 == 0
                                ? "common"
                                : row % 101 == 0 ? null : "a key of more than 15 bytes " + random.nextInt(30_000),
                        row % 7 == 0 ? null : random.nextLong() >> random.nextInt(64)));
    }

    private ExecOptions withBudget(long bytes) {
        return ExecOptions.defaults().withThreads(3).withMemoryBytes(bytes).withSpillDirectory(folder);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2 << 20})
    void spilledGroupsEqualThoseMadeInMemory(long budget) {
        Expr distinct = new AggregateCall(AggregateFunction.COUNT, new ColumnRef("n"), true, 0.5);
        List<Expr> aggregates = Stream.concat(
                        Stream.of(distinct),
                        Stream.of(
                                        AggregateFunction.COUNT,
                                        AggregateFunction.SUM,
                                        AggregateFunction.MIN,
                                        AggregateFunction.MAX,
                                        AggregateFunction.MEDIAN)
                                .map(function -> call(function, "n")))
                .toList();
        Plan plan = new AggregateNode(scanOf(SCHEMA, skewedRows()), List.of(new ColumnRef("key")), aggregates);

        Plans.Outcome inMemory = run(plan, ExecOptions.defaults());
        Plans.Outcome spilled = run(plan, withBudget(budget));

        assertThat(inMemory.stats().bytesSpilled()).isZero();
        assertThat(spilled.stats().bytesSpilled()).isPositive();
        assertThat(spilled.rows()).hasSameSizeAs(inMemory.rows());
        assertThat(new HashSet<>(spilled.rows()).equals(new HashSet<>(inMemory.rows())))
                .isTrue();
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(longs = {Long.MAX_VALUE, 36 << 20})
    void manyGroupsAreCountedRightInPartitions(long budget) {
        int groups = 400_000;
        Schema numbers = Schema.of(new Field("n", DataType.INT64));
        Plan counts = new AggregateNode(
                scanOf(numbers, rows(3 * groups, row -> List.of(row % groups * 1_000_003L))),
                List.of(new ColumnRef("n")),
                List.of(AggregateCall.COUNT_ROWS));

        List<List<Object>> rows = run(counts, withBudget(budget)).rows();

        assertThat(rows.size()).isEqualTo(groups);
        assertThat(rows.stream().map(row -> row.get(1)).distinct()).containsExactly(3L);
    }

    @Test
    void aPartitionThatIsStillTooLargeIsPartitionedAgain() {
        String padding = "x".repeat(3000);
        Plan distinct = new AggregateNode(
                scanOf(SCHEMA, rows(40_000, row -> List.of(row + padding, 1L))),
                List.of(new ColumnRef("key")),
                List.of());

        Plans.Outcome outcome =
                run(new AggregateNode(distinct, List.of(), List.of(AggregateCall.COUNT_ROWS)), withBudget(1));

        assertThat(outcome.rows()).containsExactly(List.of(40_000L));
        assertThat(outcome.stats().bytesSpilled()).isGreaterThan(2L * 40_000 * padding.length());
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2 << 20, Long.MAX_VALUE})
    void sortsLikeAComparatorUnderAnyBudget(long budget) {
        List<List<Object>> rows = skewedRows();
        Plan plan = new SortNode(
                scanOf(SCHEMA, rows),
                List.of(new SortKey(new ColumnRef("key"), true, false), new SortKey(new ColumnRef("n"), false, true)));
        Comparator<List<Object>> order = Comparator.<List<Object>, String>comparing(
                        row -> (String) row.get(0), Comparator.nullsLast(Comparator.<String>reverseOrder()))
                .thenComparing(row -> (Long) row.get(1), Comparator.nullsFirst(Comparator.<Long>naturalOrder()));

        Plans.Outcome outcome = run(plan, withBudget(budget));

        assertThat(outcome.rows().equals(rows.stream().sorted(order).toList())).isTrue();
        assertThat(outcome.stats().bytesSpilled() > 0).isEqualTo(budget != Long.MAX_VALUE);
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({"3, false", "200, true", "1900, true", "5000, true"})
    void topKSpillsOnlyWhenItsRowsAreTooLongToHold(int count, boolean spills) {
        Random random = new Random(2);
        List<List<Object>> rows = rows(2000, row -> List.of(random.nextInt(500) + "x".repeat(10_000), (long) row));
        Plan plan = new TopKNode(
                scanOf(SCHEMA, rows),
                List.of(new SortKey(new ColumnRef("key"), false, false), new SortKey(new ColumnRef("n"), false, false)),
                count);

        Plans.Outcome outcome = run(plan, withBudget(4 << 20));

        assertThat(outcome.rows().stream().map(row -> row.get(1)).toList())
                .isEqualTo(rows.stream()
                        .sorted(Comparator.comparing(row -> (String) row.get(0)))
                        .limit(count)
                        .map(row -> row.get(1))
                        .toList());
        assertThat(outcome.stats().bytesSpilled() > 0).isEqualTo(spills);
    }

    @Test
    void aMedianOfOneLargeGroupSaysThatItCannotSpill() {
        Plan plan = new AggregateNode(
                scanOf(SCHEMA, rows(300_000, row -> List.of("k", (long) row))),
                List.of(),
                List.of(call(AggregateFunction.MEDIAN, "n")));

        assertThatThrownBy(() -> run(plan, withBudget(1 << 20)))
                .isInstanceOf(MemoryLimitException.class)
                .hasMessageContaining("cannot spill");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aKeyLongerThanTheBudgetIsStillAGroup() {
        String longKey = "x".repeat(5 << 20);
        Plan plan = new AggregateNode(
                scanOf(SCHEMA, rows(4, row -> List.of(row % 2 == 0 ? longKey : "short", (long) row))),
                List.of(new ColumnRef("key")),
                List.of(call(AggregateFunction.MAX, "n")));

        assertThat(run(plan, withBudget(1 << 20)).rows())
                .map(row -> row.get(0).toString().length() + " " + row.get(1))
                .containsExactlyInAnyOrder(longKey.length() + " 2", "5 3");
    }

    @Test
    void aFailingConsumerLeavesNoFile() {
        Plan plan = new SortNode(scanOf(SCHEMA, skewedRows()), List.of(new SortKey(new ColumnRef("n"), false, false)));

        assertThatThrownBy(() -> Executor.run(plan, withBudget(1 << 20), segment -> {
                    throw new IllegalStateException("closed pipe");
                }))
                .hasMessage("closed pipe");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFolderThatCannotBeWrittenIsNamed() {
        Plan plan = new SortNode(scanOf(SCHEMA, skewedRows()), List.of(new SortKey(new ColumnRef("n"), false, false)));

        assertThatThrownBy(() -> run(plan, withBudget(1).withSpillDirectory(folder.resolve("absent"))))
                .isInstanceOf(ScanlabException.class)
                .hasMessageContainingAll("absent", "--spill-dir");
    }
}

package scanlab.engine.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static scanlab.engine.api.Scanlab.col;
import static scanlab.engine.api.Scanlab.count;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.SqlText;
import scanlab.engine.sql.SqlQuery;

/** On a file whose types a sample does not show: one row, far from the start and the end, changes two of them. */
class LazyTableTest {
    private static final int ROWS = 400_000;
    private static Path file;

    @BeforeAll
    static void writeALateMisfit(@TempDir Path folder) throws IOException {
        file = Files.writeString(
                folder.resolve("late.csv"),
                IntStream.range(0, ROWS)
                        .mapToObj(row -> row == 271_828 ? row + ",1.5,x7" : row + ",1,7")
                        .collect(Collectors.joining("\n", "id,amount,code\n", "\n")));
    }

    private static LazyTable fromSample() {
        LazyTable table = Scanlab.scan(file);
        assertThat(table.planOnCurrentTypes().schema().types()).allMatch(DataType::isInteger);
        return table;
    }

    @Test
    void aRightSampleCostsNoSecondPass() {
        LazyTable collected = fromSample();
        LazyTable streamed = fromSample();

        assertThat(collected.select(col("id").max()).collect().rows()).containsExactly(List.of(ROWS - 1L));
        streamed.select(col("id").max()).stream(segment -> {});
        assertThat(collected.typesRestOnSample()).isTrue();
        assertThat(streamed.typesRestOnSample()).isTrue();
    }

    @Test
    void aMisfitStartsTheRunAgain() {
        assertThat(fromSample().sql("SELECT sum(amount) AS s FROM t").collect().get(0, "s"))
                .isEqualTo(new BigDecimal("400000.5"));
        assertThat(fromSample().collect().rowCount()).isEqualTo(ROWS);
    }

    @Test
    void aQuestionThatFitsOnlyTheTrueTypesIsAnswered() {
        assertThat(fromSample().filter("code LIKE 'x%'").collect().column("id")).containsExactly(271_828L);
        assertThatThrownBy(() -> fromSample().select(col("code").sum()).collect())
                .hasMessageContaining("x7");
    }

    @Test
    void theFirstRowsHaveTheTypesOfTheWholeFile() {
        List<Object> first = List.of(0L, new BigDecimal("1.0"), "7");

        assertThat(fromSample().head(1).collect().rows()).containsExactly(first);
        assertThat(fromSample().filter("id = 0").collect().rows()).containsExactly(first);
        assertThat(fromSample().sort("id").head(1).collect().rows()).containsExactly(first);
        assertThat(fromSample()
                        .sort("id")
                        .head(0)
                        .collect()
                        .schema()
                        .field("code")
                        .type())
                .isEqualTo(DataType.TEXT);
        assertThat(fromSample().filter("1 = 2").collect().schema().field("code").type())
                .isEqualTo(DataType.TEXT);
    }

    @ParameterizedTest
    @CsvSource({"SELECT code FROM t, 400000", "SELECT DISTINCT code FROM t, 2", "SELECT code FROM t WHERE id < 0, 0"})
    void aStreamIsOpenedOnceAndGetsEachRowOnce(String sql, long expectedRows) {
        List<Schema> opened = new ArrayList<>();
        AtomicLong rows = new AtomicLong();

        fromSample().sql(sql).streamTo(schema -> {
            opened.add(schema);
            return segment -> rows.addAndGet(segment.rows());
        });

        assertThat(opened).singleElement().extracting(Schema::types).isEqualTo(List.of(DataType.TEXT));
        assertThat(rows).hasValue(expectedRows);
    }

    @Test
    void aFailureOfTheConsumerIsNotTriedAgain() {
        AtomicInteger calls = new AtomicInteger();

        assertThatThrownBy(() -> fromSample().select(count()).stream(segment -> {
                    throw new ScanlabException("full disk " + calls.incrementAndGet());
                }))
                .hasMessage("full disk 1");
    }

    @Test
    void noDescriptionShowsASampledType() {
        assertThat(fromSample().schema().field("code").type()).isEqualTo(DataType.TEXT);
        assertThat(fromSample().explain().after().schema().field("code").type()).isEqualTo(DataType.TEXT);
        assertThat(Scanlab.sql("DESCRIBE SELECT code FROM " + SqlText.quotedText(file.toString()))
                        .collect()
                        .rows())
                .containsExactly(List.of("code", "VARCHAR"));
    }

    @Test
    void plansOverOneFileShareItsScan() {
        LazyTable table = fromSample();
        Results results = Scanlab.collectAll(
                table.select(col("amount").max()), table.filter("id < 5").select(count()));

        assertThat(results.tables().stream().map(Table::rows).toList()).hasToString("[[[1.5]], [[5]]]");
        assertThat(results.stats().bytesRead())
                .isEqualTo(table.select(col("id").max()).run().stats().bytesRead());
        assertThat(StatsText.of(results.stats())).contains("400,000", "Aggregate [max(amount)]");
    }

    @Test
    void theEagerWayReadsEverythingForOneRow() {
        SqlQuery first = SqlQuery.parse("SELECT * FROM t LIMIT 1");
        LazyTable table = fromSample();
        Result eager = table.eagerSql(first);
        Result lazy = table.sql(first).run();

        assertThat(eager.table().rows()).isEqualTo(lazy.table().rows());
        assertThat(eager.stats().bytesRead()).isGreaterThan(4 * lazy.stats().bytesRead());
    }

    @Test
    void aColumnThatCannotBeReadMattersOnlyToAQuestionThatUsesIt(@TempDir Path folder) throws IOException {
        LazyTable table =
                Scanlab.scan(Files.writeString(folder.resolve("days.csv"), "n,day\n1,01/02/2024\n2,03/04/2024\n"));
        SqlQuery sound = SqlQuery.parse("SELECT max(n) FROM t");

        assertThat(table.sql(sound).without("projection-pushdown").collect().rows())
                .containsExactly(List.of(2L));
        assertThat(table.eagerSql(sound).table().rows()).containsExactly(List.of(2L));
        assertThatThrownBy(table::collect).hasMessageContaining("--date-format");
        assertThatThrownBy(() -> table.eagerSql(SqlQuery.parse("SELECT * FROM t")))
                .hasMessageContaining("--date-format");
    }
}

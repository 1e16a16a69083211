package scanlab.engine.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static scanlab.engine.api.Scanlab.col;
import static scanlab.engine.api.Scanlab.count;
import static scanlab.engine.api.Scanlab.expr;
import static scanlab.engine.api.Scanlab.when;

import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import scanlab.engine.column.DataType;
import scanlab.engine.expr.Expr;

class TableTest {
    private static final Table ORDERS = Table.builder()
            .column("city", "Dhaka", "Sylhet", "Dhaka", null)
            .column("pay", "COD", "COD", "card", "COD")
            .column("qty", 2, 5, null, 1)
            .column("price", new BigDecimal("1.5"), 100, new BigDecimal("0.25"), 3)
            .build();

    @Test
    void theFluentApiAndSqlBuildTheSamePlan() {
        LazyTable fluent = ORDERS.lazy()
                .filter(col("pay").eq("COD"))
                .groupBy("city")
                .agg(count(), col("qty").times(col("price")).sum().as("total"))
                .sort(col("total").desc())
                .head(2);

        assertThat(fluent.plan())
                .isEqualTo(ORDERS.lazy()
                        .sql(
                                "SELECT city, count(*), sum(qty * price) AS total FROM t WHERE pay = 'COD' GROUP BY city ORDER BY total DESC LIMIT 2")
                        .plan());
        assertThat(fluent.collect().rows().get(0)).containsExactly("Sylhet", 1L, new BigDecimal("500.00"));
    }

    @Test
    void eachFluentMethodIsItsSql() {
        Expr a = col("a");
        assertThat(a.plus(1).minus(2).times(3).dividedBy(4).mod(5)).isEqualTo(expr("(a + 1 - 2) * 3 / 4 % 5"));
        assertThat(a.lt(1).or(a.le(2).and(a.gt(3))).or(a.ne(4).not()))
                .isEqualTo(expr("a < 1 OR a <= 2 AND a > 3 OR NOT a <> 4"));
        assertThat(a.isIn(1, null).and(a.like("x%")).and(a.isNotNull()))
                .isEqualTo(expr("a IN (1, NULL) AND a LIKE 'x%' AND a IS NOT NULL"));
        assertThat(a.fillNull(0)
                        .round(1)
                        .abs()
                        .tryCast(DataType.TEXT)
                        .upper()
                        .lower()
                        .length())
                .isEqualTo(expr("length(lower(upper(try_cast(abs(round(coalesce(a, 0), 1)) AS text))))"));
        assertThat(List.of(
                        a.year(),
                        a.month(),
                        a.day(),
                        a.count(),
                        a.countDistinct(),
                        a.mean(),
                        a.min(),
                        a.max(),
                        a.variance(),
                        a.stddev(),
                        a.median()))
                .hasToString(
                        "[year(a), month(a), day(a), count(a), count(DISTINCT a), avg(a), min(a), max(a), variance(a), stddev(a), median(a)]");
        assertThat(when(a.eq(1)).then("x").when(a.isNull()).then("y").otherwise(null))
                .isEqualTo(expr("CASE WHEN a = 1 THEN 'x' WHEN a IS NULL THEN 'y' END"));
    }

    @Test
    void withColumnsReplacesOrAddsAndSelectCanAggregate() {
        Table changed = ORDERS.withColumns(col("qty").fillNull(0).as("qty"), expr("qty > 1 AS many"));

        assertThat(changed.schema().names()).containsExactly("city", "pay", "qty", "price", "many");
        assertThat(changed.column("qty")).containsExactly(2L, 5L, 0L, 1L);
        assertThat(changed.column("many")).containsExactly(true, true, null, false);
        assertThat(ORDERS.select(col("qty").sum().dividedBy(count()).as("mean")).get(0, "mean"))
                .isEqualTo(2.0);
        assertThatThrownBy(() -> ORDERS.select("qty", "QTY"))
                .hasMessageContaining("Two columns would be named \"qty\"");
        assertThatThrownBy(() -> ORDERS.groupBy("city").agg(col("qty"))).hasMessageContaining("must be a key");
    }

    @Test
    void narrowedTablesWithDifferentDictionariesConcatenate() {
        Table small = Table.builder()
                .column("n", 2, 5)
                .column("s", "a", "b")
                .build()
                .narrow()
                .dictionaryEncode();
        Table large = Table.builder()
                .column("n", 70_000)
                .column("s", "b")
                .build()
                .narrow()
                .dictionaryEncode("s");

        assertThat(small.schema().field("n").type()).isEqualTo(DataType.INT8);
        assertThat(small.select(expr("n * 100 AS n")).column("n")).containsExactly(200L, 500L);
        assertThat(small.concat(large)
                        .groupBy("s")
                        .agg(col("n").max())
                        .sort("s")
                        .rows())
                .containsExactly(List.of("a", 2L), List.of("b", 70_000L));
        assertThatThrownBy(() -> small.concat(ORDERS)).hasMessageContaining("same columns");
        assertThatThrownBy(() -> small.concat(large.withColumns(expr("n::double AS n"))))
                .hasMessageContaining("Cast one");
    }

    @Test
    void rowsThatDifferInOneOfManyColumnsAreDistinct() {
        TableBuilder wide = Table.builder();
        IntStream.range(0, 70).forEach(column -> wide.column("c" + column, column, column == 41 ? -1 : column, column));
        Table table = wide.build();

        assertThat(table.distinct().rows())
                .containsExactlyInAnyOrderElementsOf(table.head(2).rows());
    }

    @Test
    void compactingShrinksAColumn() {
        Table wide = Table.builder().column("n", Collections.nCopies(10_000, 7)).build();

        assertThat(wide.heapBytes("n")).isBetween(80_000L, 81_000L);
        assertThat(wide.compact().heapBytes()).isBetween(10_000L, 11_000L);
    }

    @Test
    void pivotMakesAColumnOfEachValue() {
        Table pivot = ORDERS.pivot("pay", "city", col("price").sum());

        assertThat(pivot.schema().names()).containsExactly("pay", "Dhaka", "Sylhet", "NULL");
        assertThat(pivot.rows()).hasToString("[[COD, 1.50, 100.00, 3.00], [card, 0.25, null, null]]");
    }

    @Test
    void refusesAValueThatWouldChange() {
        assertThatThrownBy(() ->
                        Table.builder().column("n", DataType.INT8, List.of(200)).build())
                .hasMessageContaining("cannot hold");
        assertThatThrownBy(() -> Table.builder()
                        .column("n", DataType.INT64, List.of(1.5))
                        .build())
                .hasMessageContaining("cannot hold");
        assertThatThrownBy(() -> Table.builder().column("n", 1, "2")).hasMessageContaining("mixes");
        assertThatThrownBy(() -> Table.builder().column("n", 1).column("m", 1, 2))
                .hasMessageContaining("has 2 values");
    }

    @Test
    void printsAnyScriptInLineAndNoControlCharacter() {
        Table table = Table.builder()
                .column("名", "北京市", "চট্টগ্রাম", "a\n\033[2J", null)
                .column("n", 1, 22, null, 4)
                .build();

        assertThat(table).hasToString("""
                名                 n
                VARCHAR       BIGINT
                ------------  ------
                北京市             1
                চট্টগ্রাম           22
                a\\n\\u001B[2J    NULL
                NULL               4
                4 rows""");
        assertThat(table.select("n").toText(2)).endsWith("     1\n   ...\n     4\n4 rows, 2 shown");
    }

    @Test
    void drawsPlansWithTheUsersTextAsText() throws Exception {
        String svg =
                ORDERS.lazy().filter(col("city").eq("<script>&\0")).explain().toSvg();

        var document = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)));
        assertThat(document.getElementsByTagName("script").getLength()).isZero();
        assertThat(document.getDocumentElement().getTextContent()).contains("city = '<script>&\\u0000'");
    }
}

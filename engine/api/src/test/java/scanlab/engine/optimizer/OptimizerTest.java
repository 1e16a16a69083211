package scanlab.engine.optimizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static scanlab.engine.api.Scanlab.col;
import static scanlab.engine.api.Scanlab.expr;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scanlab.engine.api.Explanation;
import scanlab.engine.api.LazyTable;
import scanlab.engine.api.Scanlab;
import scanlab.engine.api.Settings;
import scanlab.engine.api.Table;
import scanlab.engine.error.TypeMismatchException;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.TableWriter;
import scanlab.engine.format.files.FileWriters;
import scanlab.engine.format.files.WriteOptions;
import scanlab.engine.format.parquet.Codec;
import scanlab.engine.plan.AggregateNode;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.SortNode;

class OptimizerTest {
    private static final String TOP_THREE = "SELECT id FROM t WHERE id < 2 * 50 ORDER BY qty DESC, id LIMIT 3";
    private static LazyTable orders;

    @BeforeAll
    static void writeTenRowGroups(@TempDir Path folder) throws IOException {
        Table table = Table.builder()
                .column("id", IntStream.range(0, 1000).boxed().toList())
                .column("qty", IntStream.range(0, 1000).mapToObj(row -> row % 7).toList())
                .column(
                        "city",
                        IntStream.range(0, 1000)
                                .mapToObj(row -> row % 2 == 0 ? "Dhaka" : "12")
                                .toList())
                .build();
        Path file = folder.resolve("o.parquet");
        try (OutputStream out = Files.newOutputStream(file);
                TableWriter writer = FileWriters.open(
                        FileFormat.PARQUET, out, table.schema(), new WriteOptions(Codec.SNAPPY, 100, 1))) {
            table.segments().forEach(writer::write);
            writer.finish();
        }
        orders = Scanlab.scan(file);
    }

    private static String optimized(LazyTable question) {
        Explanation plans = question.explain();
        assertThat(plans.after().schema()).isEqualTo(plans.before().schema());
        return Explanation.text(plans.after()) + "\n";
    }

    @Test
    void allRulesWorkTogether() {
        assertThat(orders.sql(TOP_THREE).explain() + "\n").isEqualTo("""
                Plan as written:
                  Project [id]
                    Limit 3
                      Sort [qty DESC, id]
                        Project [id, qty]
                          Filter id < 2 * 50
                            Scan parquet o.parquet, all 3 columns
                Plan after the rules:
                  Project [id]
                    Top 3 by [qty DESC, id]
                      Scan parquet o.parquet, 2 of 3 columns [id, qty], where id < 100, skipping row groups
                """);
    }

    @Test
    void eachRuleGoesOffAloneAndTheAnswerStays() {
        Map<String, String> marks = Map.of(
                "constant-folding", "id < 100",
                "predicate-pushdown", ", where ",
                "row-group-skipping", "skipping",
                "top-k", "Top 3",
                "projection-pushdown", "2 of 3 columns");
        for (String off : Optimizer.standard().ruleNames()) {
            LazyTable question = orders.sql(TOP_THREE).without(off);
            String plan = optimized(question);
            marks.forEach((rule, mark) ->
                    assertThat(plan.contains(mark)).as("%s in %s", rule, plan).isEqualTo(!rule.equals(off)));
            assertThat(question.collect().column("id")).containsExactly(6L, 13L, 20L);
        }
    }

    @Test
    void skippingWorksWithoutPredicatePushdown() {
        LazyTable question = orders.filter("id >= 900");
        assertThat(question.run().stats().rowGroupsSkipped()).isEqualTo(9);
        assertThat(question.without("predicate-pushdown").run().stats().rowGroupsSkipped())
                .isEqualTo(9);
        assertThat(question.without("row-group-skipping").run().stats().rowGroupsSkipped())
                .isZero();
    }

    @Test
    void aLimitReachesTheScanThroughProjectionsAndLimits() {
        LazyTable question = orders.slice(10, 50).select("ID").slice(2, 3);
        assertThat(optimized(question)).isEqualTo("""
                Limit 3 after 2
                  Project [ID]
                    Limit 50 after 10
                      Scan parquet o.parquet, 1 of 3 columns [id], first 15
                """);
        assertThat(optimized(question.without("limit-pushdown"))).doesNotContain("first");
        assertThat(question.collect().column("id")).containsExactly(12L, 13L, 14L);
    }

    @Test
    void aConditionPassesARenameAndAKeyButNotAnAggregate() {
        assertThat(optimized(orders.sql("SELECT city AS c, sum(qty) AS n FROM t GROUP BY 1 HAVING n > 5 AND c <> 'x'")))
                .isEqualTo("""
                Filter n > 5
                  Aggregate [sum(qty) AS n] by [city AS c]
                    Scan parquet o.parquet, 2 of 3 columns [qty, city], where city <> 'x', skipping row groups
                """);
    }

    @Test
    void aConditionPassesNoLimitNoGuardAndNoAggregateOfAllRows() {
        assertThat(optimized(orders.head(5).filter("qty > 1"))).startsWith("Filter qty > 1\n  Limit 5");
        assertThat(orders.withColumns(expr("length(city) AS n"))
                        .filter("n = 2")
                        .filter("city::int = 12")
                        .collect()
                        .rowCount())
                .isEqualTo(500);
        assertThat(orders.sql("SELECT count(*) FROM t HAVING 1 = 2").collect().rowCount())
                .isZero();
    }

    @Test
    void foldingKeepsNamesAndLeavesFailuresToTheRowsThatReachThem() {
        LazyTable question =
                orders.sql("SELECT 1 + 2, CASE WHEN qty > 9 THEN 'x'::int END AS c FROM t WHERE 1 = 1 LIMIT 1");
        assertThat(optimized(question)).isEqualTo("""
                Limit 1
                  Project [3 AS "1 + 2", CASE WHEN qty > 9 THEN CAST('x' AS INTEGER) ELSE NULL END AS c]
                    Scan parquet o.parquet, 1 of 3 columns [qty], first 1
                """);
        assertThat(question.collect().rows()).containsExactly(Arrays.asList(3L, null));
    }

    @Test
    void aColumnThatNobodyUsesIsNotComputedButItsMistakesAreFound() {
        assertThat(optimized(orders.withColumns(expr("qty * 2 AS twice")).select("id")))
                .isEqualTo("Scan parquet o.parquet, 1 of 3 columns [id]\n");
        assertThatThrownBy(() ->
                        orders.withColumns(col("city").times(2)).select("id").collect())
                .isInstanceOf(TypeMismatchException.class);
    }

    @Test
    void aRuleFromOutsideRunsAndGoesOffByName() {
        Rule dropSortUnderAggregate = new Rule() {
            @Override
            public String name() {
                return "needless-sort";
            }

            @Override
            public Plan apply(Plan plan) {
                return plan.transformUp(
                        step -> step instanceof AggregateNode groups && groups.input() instanceof SortNode sort
                                ? step.withInput(sort.input())
                                : step);
            }
        };
        LazyTable question = orders.sort("id")
                .select(col("qty").max())
                .with(Settings.defaults().withRule(dropSortUnderAggregate));

        assertThat(optimized(question)).doesNotContain("Sort");
        assertThat(optimized(question.without("needless-sort"))).contains("Sort");
        assertThatThrownBy(() -> question.without("topk"))
                .hasMessageContaining("no rule \"topk\". The nearest names: \"top-k\"");
    }
}

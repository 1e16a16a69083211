package scanlab.benchmarks.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scanlab.benchmarks.answer.Expectation;
import scanlab.benchmarks.contest.Task;
import scanlab.benchmarks.gate.Referee;
import scanlab.engine.expr.SqlText;

/** Contenders against DuckDB, on a table with nulls, decimals, doubles, dates and text of several scripts. */
class AgreementTest {
    private static Path csv;
    private static Path parquet;

    @BeforeAll
    static void writeTable(@TempDir Path folder) throws Exception {
        List<String> words = List.of("ঢাকা", "a~~~b", "Straße", "#1", "NA", "🙂", "ﬁ", "\"x, y\"", "");
        Random random = new Random(1);
        StringBuilder text = new StringBuilder("id,word,qty,price,day,paid\n");
        for (int id = 0; id < 5000; id++) {
            text.append(id)
                    .append(',')
                    .append(words.get(random.nextInt(words.size())))
                    .append(',')
                    .append(random.nextInt(9) == 0 ? "" : random.nextInt(11) - 3)
                    .append(',')
                    .append(random.nextInt(9) == 0 ? "" : BigDecimal.valueOf(random.nextInt(9000) - 999, 2))
                    .append(',')
                    .append(
                            random.nextInt(9) == 0
                                    ? ""
                                    : LocalDate.of(2024, 1, 1).plusDays(id / 50))
                    .append(',')
                    .append(random.nextInt(9) == 0 ? "" : random.nextBoolean())
                    .append('\n');
        }
        csv = Files.writeString(folder.resolve("t.csv"), text);
        parquet = Asking.parquet(
                folder.resolve("t.parquet"),
                "SELECT id, word, qty::INTEGER AS qty, price::DECIMAL(9,2) AS price, day, paid, qty / 4 AS ratio FROM "
                        + SqlText.quotedText(csv.toString()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT * FROM t LIMIT 7 OFFSET 3",
                "SELECT DISTINCT word, upper(word), lower(word), length(word) FROM t ORDER BY word DESC NULLS FIRST",
                "SELECT word, count(*), count(DISTINCT qty), avg(price), min(day), max(word), median(qty), median(price), variance(qty), stddev(price) FROM t GROUP BY 1 HAVING count(*) > 1",
                "SELECT id FROM t WHERE NOT (qty > 2 AND paid) OR word IN ('NA', NULL) ORDER BY price DESC, id LIMIT 20",
                "SELECT count(*), sum(qty * 10000000000), sum(price * price - 0.5), avg(qty / 3), sum(qty % 3) FROM t WHERE word LIKE '%a_e' OR word LIKE '_'",
                "SELECT month(day + qty::INTEGER), year(day), sum(CASE WHEN paid THEN price WHEN qty IS NULL THEN 1 END), min(day - DATE '2024-01-05') FROM t GROUP BY 1, 2",
                "SELECT coalesce(qty, 0), round(sum(price), 1), round(avg(price), 2), sum(abs(qty)), max(TRY_CAST(word AS INTEGER)) FROM t WHERE qty > '1' GROUP BY 1",
                "SELECT count(*), sum(qty), max(word) FROM t WHERE id < 0",
            })
    void anySupportedSql(String sql) throws Exception {
        requireAgreement(Asking.task(csv, sql), "row-loop", "engine", "engine-eager");
        requireAgreement(Asking.task(parquet, sql), "row-loop");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT count(*) FROM t",
                "SELECT word, count(*), count(qty), sum(qty * price) FROM t WHERE qty < 5 AND 10 <= id GROUP BY word",
                "SELECT day, paid, sum(price), count(word) FROM t WHERE day >= '2024-03-01' AND word <> 'NA' GROUP BY 1, 2",
                "SELECT price, count(*) AS n FROM t WHERE qty > 2.5 AND price <= 10.005 AND word > 'ﬁ' GROUP BY 1 ORDER BY n DESC, 1 LIMIT 5",
                "SELECT qty, sum(qty) FROM t WHERE id BETWEEN 2047 AND 2048 AND qty <> 0.5 GROUP BY qty",
                "SELECT paid, sum(qty) FROM t WHERE word = 'NA' AND paid = true GROUP BY paid",
                "SELECT count(*), sum(price) FROM t WHERE qty = 2.5",
                "SELECT word, count(*) FROM t WHERE word = 'absent' GROUP BY word",
            })
    void simpleQuestions(String sql) throws Exception {
        requireAgreement(Asking.task(csv, sql), "tablesaw");
        requireAgreement(Asking.task(parquet, sql), "parquet-java");
    }

    @Test
    void doublesAsKeysFiltersAndFactorsInMemoryToo() throws Exception {
        Task task = Asking.task(parquet, "SELECT ratio, sum(ratio * price) FROM t WHERE ratio < 1.3 GROUP BY ratio");
        requireAgreement(task, "parquet-java");
        requireAgreement(
                new Task(task.question(), task.file(), true, "", task.options()), "tablesaw", "duckdb", "engine");
    }

    @Test
    void enumsSortAsText() throws Exception {
        Task task = Asking.task(parquet, "SELECT word, max(word) FROM t WHERE word > 'B' GROUP BY 1 ORDER BY 1");
        requireAgreement(new Task(task.question(), task.file(), true, "", task.options()), "duckdb");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT id FROM t",
                "SELECT avg(qty) FROM t",
                "SELECT sum(qty + 1) FROM t",
                "SELECT count(*) FROM t WHERE qty = 1 OR qty = 2",
                "SELECT count(*) FROM t WHERE CAST(price AS DECIMAL(9,0)) = 3",
                "SELECT year(day), count(*) FROM t GROUP BY 1",
            })
    void whatIsNotSimpleIsRefusedBeforeAnyRowIsRead(String sql) {
        assertThat(Contenders.named("tablesaw").whyNot(Asking.task(csv, sql))).isPresent();
        assertThat(Contenders.named("parquet-java").whyNot(Asking.task(parquet, sql)))
                .isPresent();
    }

    private static void requireAgreement(Task task, String... contenders) throws Exception {
        Expectation expected = Referee.expect(task, Contenders.named("duckdb"));
        for (String contender : contenders) {
            assertThat(expected.differences(Asking.answer(contender, task)))
                    .as(contender)
                    .isEmpty();
        }
    }
}

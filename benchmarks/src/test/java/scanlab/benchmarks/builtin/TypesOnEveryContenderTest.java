package scanlab.benchmarks.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.api.Scanlab;
import scanlab.engine.column.Schema;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.format.ReadOptions;

/** On instants, times, FLOATs, nanoseconds and long decimals, a contender gives the right answer or refuses. */
class TypesOnEveryContenderTest {
    private static final List<String> CONTENDERS =
            List.of("engine", "engine-eager", "duckdb", "row-loop", "sqlite", "tablesaw", "parquet-java");
    private static final Schema DECLARED = Scanlab.schemaOf("rating FLOAT, amount DECIMAL(38,18)");

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeTheTable() throws IOException {
        Path csv = Files.writeString(folder.resolve("t.csv"), """
            seen,starts,rating,tick,amount
            2024-02-29T20:30:00Z,09:30:00,4.7,2024-01-01 00:00:00.000000001,12.5
            2024-02-29T23:30:00Z,10:15:00,19.99,2024-01-01 00:00:00.000000002,-100.25
            2024-03-01T00:00:00Z,10:15:00,4.7,2024-01-01 00:00:00.000000002,20
            """);
        Scanlab.scan(csv, DECLARED).write(folder.resolve("t.parquet"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '~', textBlock = """
        SELECT count(*) FROM t WHERE seen >= '2024-02-29 23:30:00'                 # 2
        SELECT count(*) FROM t WHERE seen = TIMESTAMPTZ '2024-03-01 02:30:00+06'   # 1
        SELECT month(seen), count(*) FROM t GROUP BY 1 ORDER BY 1                  # 2|2; 3|1
        SELECT seen, count(*) FROM t GROUP BY 1 ORDER BY 1 LIMIT 1                 # 2024-02-29 20:30:00+00|1
        SELECT starts, count(*) FROM t WHERE starts > '9:45' GROUP BY 1            # 10:15:00|2
        SELECT rating, count(*) FROM t WHERE rating = 4.7 GROUP BY 1               # 4.7|2
        SELECT sum(rating) FROM t                                                  # 29.389999389648438
        SELECT sum(rating * rating) FROM t WHERE rating > 5                        # 399.60009765625
        SELECT round(max(rating) / 3, 2), median(rating), abs(-min(rating)) FROM t # 6.66|4.7|4.7
        SELECT tick, count(*) FROM t GROUP BY 1 ORDER BY 1 DESC LIMIT 1            # 2024-01-01 00:00:00.000000002|2
        SELECT count(*) FROM t WHERE tick > '2024-01-01 00:00:00.000000001'        # 2
        SELECT count(*) FROM t WHERE amount > 15                                   # 1
        SELECT sum(amount) FROM t                                                  # -67.750000000000000000
        """)
    void isRightOrRefuses(String sql, String expected) throws Exception {
        List<String> answered = new ArrayList<>();
        for (Task task : List.of(
                Asking.task(folder.resolve("t.csv"), sql, ReadOptions.DEFAULT.withSchema(DECLARED)),
                Asking.task(folder.resolve("t.parquet"), sql))) {
            for (String name : CONTENDERS) {
                try {
                    assertThat(String.join("; ", Asking.lines(name, task)))
                            .as("%s on %s", name, task.file().describe())
                            .isEqualTo(expected);
                    answered.add(name);
                } catch (UnsupportedException refusal) {
                    assertThat(name).as(refusal.getMessage()).doesNotStartWith("engine");
                }
            }
        }
        assertThat(answered).contains("row-loop");
    }
}

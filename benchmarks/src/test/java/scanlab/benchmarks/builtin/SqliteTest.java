package scanlab.benchmarks.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.benchmarks.contest.TemporarySpace;
import scanlab.benchmarks.gate.Referee;
import scanlab.engine.error.UnsupportedException;

/** SQLite is right or refused, where its own habits would give another answer. */
class SqliteTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeTable() throws IOException {
        file = Files.writeString(folder.resolve("t.csv"), """
                code,"it's; --",big,price,ratio,day,at,paid
                007,Straße,9007199254740993,0.10,1e-1,2024-02-29,1969-12-31 23:00:00,true
                7,🙂,9223372036854775807,0.20,2.5e-300,1960-01-01,2024-01-01 00:00:00.5,false
                ,ﬁ,-3,,,,,
                007,a%\\b,,-1.25,0e0,2024-03-01,2024-01-01 10:00:00,true
                """);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT * FROM t",
                "SELECT * FROM t OFFSET 1",
                "SELECT count(*) FROM t",
                "SELECT code, sum(price), avg(price), avg(ratio), count(DISTINCT day), sum(paid) FROM t GROUP BY 1 HAVING sum(price) < 0.5 ORDER BY 1",
                "SELECT \"it's; --\", length(\"it's; --\") FROM t ORDER BY 1 DESC LIMIT 3",
                "SELECT code FROM t ORDER BY price",
                "SELECT code FROM t WHERE \"it's; --\" LIKE 's%' OR \"it's; --\" LIKE '_' OR \"it's; --\" LIKE '%\\b'",
                "SELECT price * price - 1, price % 0.15, price / 4, big % 2,  abs(price), 7 / 2 FROM t",
                "SELECT year(at), day(at), month(day + 1), day - DATE '2024-01-01', day < at FROM t",
                "SELECT coalesce(price, 1), CASE WHEN paid THEN price WHEN big IN (-3, NULL) THEN 2 END, ratio = 1e-1, ratio > 0e0 FROM t",
            })
    void agreesWithTheRowLoop(String sql) throws Exception {
        Task task = Asking.task(file, sql);
        assertThat(Referee.expect(task, Contenders.named("row-loop")).differences(Asking.answer("sqlite", task)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "big * 2 - big|64 bits",
                "sum(big)|64 bits",
                "big + price|64 bits",
                "price / ratio|divided by zero",
                "big % 0|divided by zero",
                "year(day + 4000000)|years",
                "upper(code)|upper",
                "round(price, 1)|round",
                "median(price)|median",
                "CAST(code AS INTEGER)|cast",
                "CAST(price AS INTEGER)|cast",
            })
    void refusesWhatItWouldGetWrong(String value, String reason) {
        assertThatThrownBy(() -> Asking.answer("sqlite", Asking.task(file, "SELECT " + value + " FROM t")))
                .isInstanceOf(UnsupportedException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void aDatabaseLargerThanItsCacheLeavesNoFile() throws Exception {
        Files.writeString(
                file,
                IntStream.range(0, 20_000).mapToObj(Integer::toString).collect(Collectors.joining("\n", "n\n", "\n")));
        Path spill = Files.createDirectory(folder.resolve("it's here"));
        Task plain = Asking.task(file, "SELECT count(DISTINCT n) FROM t");
        Task task = new Task(
                plain.question(),
                plain.file(),
                false,
                "",
                plain.options().withMemoryBytes(1).withSpillDirectory(spill));
        try (Session session = Contenders.named("sqlite").open(task)) {
            assertThat(session.run().toAnswer().rows()).containsExactly(List.of(20_000L));
        }
        assertThat(spill).isEmptyDirectory();
    }

    @Test
    void anImportMustFitTheDisk() {
        List<String> messages = new ArrayList<>();
        TemporarySpace space = new TemporarySpace(messages::add);
        Task small = Asking.task(file, "SELECT big FROM t");
        Contender sqlite = Contenders.named("sqlite");
        space.require(sqlite, small);
        assertThat(messages).isEmpty();

        Task huge = small.mapTables(unused ->
                scanlab.engine.format.csv.CsvSource.ofOwnFile(file, small.file().schema(), 1L << 50));
        assertThatThrownBy(() -> space.require(sqlite, huge)).hasMessageContaining("too little disk space");
    }
}

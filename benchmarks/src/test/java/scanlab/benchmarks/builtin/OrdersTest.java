package scanlab.benchmarks.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scanlab.benchmarks.answer.Expectation;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Question;
import scanlab.benchmarks.contest.Result;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.datagen.DataSet;
import scanlab.datagen.DataSets;
import scanlab.datagen.DataSpec;
import scanlab.datagen.Progress;
import scanlab.datagen.Shape;
import scanlab.engine.exec.ExecOptions;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.files.FileSources;

/** Every contender and variant on the generated orders, against the generator's own answers. */
class OrdersTest {
    private static final List<String> IN_MEMORY = List.of("engine", "duckdb");
    private static final List<String> ON_BOTH =
            List.of("row-loop", "duckdb", "engine", "engine/without-projection-pushdown", "engine-eager");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"0, false", "1, false", "3000, true"})
    void allGiveTheGeneratorsTotals(int rows, boolean bengali) throws Exception {
        DataSet orders = generate(rows, bengali);
        for (String way : IN_MEMORY) {
            requireRight(way, orders, "invoice", FileFormat.PARQUET, true);
            requireRight(way, orders, "bkash", FileFormat.PARQUET, true);
        }
        requireRight("tablesaw", orders, "bkash", FileFormat.PARQUET, true);
        if (rows > 0) {
            for (String way :
                    Stream.concat(ON_BOTH.stream(), Stream.of("tablesaw")).toList()) {
                requireRight(way, orders, "bkash", FileFormat.CSV, false);
            }
        }
        for (String way :
                Stream.concat(ON_BOTH.stream(), Stream.of("parquet-java")).toList()) {
            requireRight(way, orders, "bkash", FileFormat.PARQUET, false);
        }
    }

    @Test
    void bytesReadShowWhoReadsLess() throws Exception {
        DataSet orders = generate(20_000, false);
        long size = Files.size(orders.file(FileFormat.PARQUET));
        assertThat(bytesRead("read-bytes", orders, "bkash")).isEqualTo(size);
        assertThat(bytesRead("engine", orders, "bkash")).isLessThan(bytesRead("engine-eager", orders, "bkash") / 2);
        assertThat(bytesRead("duckdb", orders, "bkash")).isPositive().isLessThan(size);
        assertThat(bytesRead("engine", orders, "by-channel", "by-payment"))
                .isLessThan(bytesRead("engine/separate", orders, "by-channel", "by-payment"));
    }

    private DataSet generate(int rows, boolean bengali) {
        return DataSets.ensure(
                new DataSpec(Shape.ORDERS, rows, 7, false, bengali),
                Set.of(FileFormat.CSV, FileFormat.PARQUET),
                folder,
                1,
                Progress.NONE);
    }

    private static long bytesRead(String way, DataSet orders, String... questions) throws Exception {
        try (Session session = open(way, orders, FileFormat.PARQUET, false, questions)) {
            Result result = session.run();
            result.toAnswer();
            return result.bytesRead().orElseThrow();
        }
    }

    private static void requireRight(String way, DataSet orders, String question, FileFormat format, boolean inMemory)
            throws Exception {
        Expectation expected = Expectation.inAnyOrder(orders.expected(question));
        try (Session session = open(way, orders, format, inMemory, question)) {
            for (int call = 0; call < 2; call++) {
                assertThat(expected.differences(session.run().toAnswer()))
                        .as("%s on %s", way, question)
                        .isEmpty();
            }
        }
    }

    /** A way is a contender's name, and perhaps a slash and a variant. */
    private static Session open(String way, DataSet orders, FileFormat format, boolean inMemory, String... questions)
            throws Exception {
        String[] parts = (way + "/").split("/", -1);
        Question question = new Question(
                questions[0],
                Stream.of(questions)
                        .map(name -> orders.question(name).sql("orders"))
                        .toList());
        Task task = new Task(
                question,
                FileSources.open(
                                orders.file(format),
                                ReadOptions.DEFAULT.withSchema(format == FileFormat.CSV ? orders.schema() : null))
                        .withSettledTypes(1),
                inMemory,
                parts[1],
                ExecOptions.defaults());
        Contender contender = Contenders.named(parts[0]);
        assertThat(contender.whyNot(task)).as(way).isEmpty();
        return contender.open(task);
    }
}

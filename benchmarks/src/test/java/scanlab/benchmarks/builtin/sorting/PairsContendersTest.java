package scanlab.benchmarks.builtin.sorting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scanlab.benchmarks.builtin.Contenders;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Question;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.exec.ExecOptions;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.files.FileSources;

class PairsContendersTest {
    @TempDir
    Path folder;

    @TempDir
    Path spill;

    @ParameterizedTest
    @ValueSource(strings = {"external-sort", "hash-partitions", "system-sort"})
    void breaksTiesByValueAndLeavesNoFileAfterSuccessOrFailure(String name) throws Exception {
        // Each of 0 to 9,999 comes twice, and 9,999 once more.
        String pairs = IntStream.rangeClosed(0, 20_000)
                .mapToObj(id -> id + "," + (9_999 - id % 10_000) + "\n")
                .collect(Collectors.joining("", "id,value\n", ""));
        Task task = mostFrequentOf(pairs);
        Contender contender = Contenders.named(name);
        assumeTrue(contender.whyNot(task).isEmpty() || !name.equals("system-sort"));
        try (Session session = contender.open(task)) {
            assertThat(session.run().toAnswer().rows())
                    .containsExactly(
                            List.of(9_999L, 3L), List.of(0L, 2L), List.of(1L, 2L), List.of(2L, 2L), List.of(3L, 2L));
            assertThat(spill).isEmptyDirectory();

            Files.writeString(task.file().path(), pairs + "20001,many\n");
            assertThatThrownBy(session::run).isInstanceOf(NumberFormatException.class);
            assertThat(spill).isEmptyDirectory();
        }
    }

    /** With so little memory that the system's sort writes runs. */
    private Task mostFrequentOf(String pairs) throws IOException {
        Path file = Files.writeString(folder.resolve("pairs.csv"), pairs);
        return new Task(
                Question.of(PairsContender.MOST_FREQUENT, ""),
                FileSources.open(file, ReadOptions.DEFAULT),
                false,
                Contender.BEST,
                ExecOptions.defaults().withSpillDirectory(spill).withMemoryBytes(128 << 10));
    }
}

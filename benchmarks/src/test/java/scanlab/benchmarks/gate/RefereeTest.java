package scanlab.benchmarks.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static scanlab.benchmarks.answer.Answer.row;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scanlab.benchmarks.answer.Answer;
import scanlab.benchmarks.builtin.Contenders;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Question;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.exec.ExecOptions;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.files.FileSources;

class RefereeTest {
    @TempDir
    Path folder;

    /** The table has ids 1 to 200. The first has value 9, the last 1, and all between tie on 5. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SELECT id FROM t ORDER BY value DESC LIMIT 3            | 1 199 2 | 2 1 3
            SELECT id FROM t ORDER BY value DESC LIMIT 3            | 1 2 150 | 1 2 200
            SELECT id FROM t ORDER BY value LIMIT 2 OFFSET 198      | 77 1    | 1 77
            SELECT -id AS value FROM t ORDER BY value LIMIT 1       | -200    | -1
            SELECT value FROM t GROUP BY 1 ORDER BY count(*), 1     | 1 9 5   | 9 1 5
            SELECT id AS n FROM t ORDER BY value + n % 2 DESC LIMIT 2 | 1 51  | 1 50
            SELECT t.id FROM 'a/t.csv' ORDER BY t.value LIMIT 2; -- x | 200 8 | 8 200
            SELECT id FROM t.csv ORDER BY value OFFSET 199          | 1       | 2
            SELECT id FROM t LIMIT 2                                | 2 1     | 1 3
            SELECT DISTINCT value FROM t LIMIT 2                    | 1 9     | 9 9
            SELECT value FROM t GROUP BY value LIMIT 1              | 1       | 2
            """)
    void allowsEveryRightAnswerAndNoOther(String sql, String right, String wrong) throws Exception {
        String rows = IntStream.rangeClosed(1, 200)
                .mapToObj(id -> id + "," + (id == 1 ? 9 : id == 200 ? 1 : 5) + "\n")
                .collect(Collectors.joining());
        Path file = Files.writeString(folder.resolve("t.csv"), "id,value\n" + rows);
        var source = FileSources.open(file, ReadOptions.DEFAULT).withSettledTypes(1);
        Task task =
                new Task(Question.of(Question.USERS_OWN, sql), source, false, Contender.BEST, ExecOptions.defaults());
        for (Contender referee : Contenders.referees()) {
            var expected = Referee.expect(task, referee);
            assertThat(expected.differences(column(right))).as(referee.name()).isEmpty();
            assertThat(expected.differences(column(wrong))).as(referee.name()).isNotEmpty();
        }
    }

    private static Answer column(String numbers) {
        return new Answer(
                List.of("n"),
                Stream.of(numbers.split(" "))
                        .map(number -> row(Long.valueOf(number)))
                        .toList());
    }
}

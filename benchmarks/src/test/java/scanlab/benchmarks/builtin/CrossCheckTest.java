package scanlab.benchmarks.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scanlab.benchmarks.answer.Answer;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.benchmarks.gate.CrossCheck;
import scanlab.benchmarks.gate.CrossCheck.Outcome;

class CrossCheckTest {
    private record OnePaisaOff(String name) implements Contender {
        @Override
        public Session open(Task task) {
            return () -> () -> Answer.ofValue("total", new BigDecimal("3.76"));
        }
    }

    @Test
    void namesTheCellThatDiffersAndFallsBackOnTheSecondReferee(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("t.csv"), "k,price\na,1.50\n,\nb,2.25\n");
        CrossCheck check = CrossCheck.of(
                Asking.task(file, "SELECT sum(price) AS total FROM t"),
                Contenders.referees(),
                List.of(Contenders.named("engine"), new OnePaisaOff("planted")));
        assertThat(check.verdicts())
                .extracting(CrossCheck.Verdict::outcome)
                .containsExactly(Outcome.UNSUPPORTED, Outcome.REFEREE, Outcome.AGREES, Outcome.DIFFERS);
        assertThat(check.verdicts().get(3).details().get(0)).contains("total is 3.76 where 3.75 is right");
        assertThat(check.allAgree()).isFalse();
    }
}

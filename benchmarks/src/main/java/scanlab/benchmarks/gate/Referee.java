package scanlab.benchmarks.gate;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.answer.Answer;
import scanlab.benchmarks.answer.Expectation;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Question;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;

/** Asks a trusted contender, off the clock, for every answer that a question allows. */
public final class Referee {
    /** How far past a LIMIT the first look goes, and the factor by which later looks grow. */
    private static final int LOOK_AHEAD = 32;

    private final Task task;
    private final Contender trusted;

    private Referee(Task task, Contender trusted) {
        this.task = task;
        this.trusted = trusted;
    }

    public static Expectation expect(Task task, Contender trusted) throws Exception {
        Referee referee = new Referee(task, trusted);
        Optional<Ordering> ordering = Ordering.of(task.question().sql());
        return ordering.isPresent()
                ? referee.withTies(ordering.get())
                : Expectation.inAnyOrder(referee.ask(task.question()).rows());
    }

    /** Looks further and further past the LIMIT, until the tie that it cuts has ended. */
    private Expectation withTies(Ordering ordering) throws Exception {
        long stop = ordering.offset() + ordering.limit();
        for (long wanted = stop + LOOK_AHEAD; ; wanted *= LOOK_AHEAD) {
            Answer wide = ask(Question.of(task.question().name(), ordering.sqlWithKeys(wanted)));
            List<List<@Nullable Object>> keys =
                    wide.rows().stream().map(ordering::keysOf).toList();
            if (keys.size() < wanted
                    || ordering.limit() == 0
                    || !Expectation.tie(keys.get((int) stop - 1), keys.get(keys.size() - 1))) {
                List<List<@Nullable Object>> rows =
                        wide.rows().stream().map(ordering::withoutKeys).toList();
                return Expectation.sortedBy(rows, keys, ordering.offset(), ordering.limit());
            }
        }
    }

    private Answer ask(Question question) throws Exception {
        try (Session session = trusted.open(new Task(question, task.file(), false, Contender.BEST, task.options()))) {
            return session.run().toAnswer();
        }
    }
}

package scanlab.benchmarks.gate;

import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.answer.Expectation;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Question;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.sql.SqlQuery;

/**
 * Asks a trusted contender, off the clock, for every answer that a question allows. One answer does not show them: a
 * question may sort by what it does not select, and a LIMIT may cut a tie. So the referee is asked a wider question,
 * with the sort keys selected and more rows.
 */
public final class Referee {
    /** How far past a LIMIT the first look goes, and the factor by which later looks grow. */
    private static final int LOOK_AHEAD = 32;

    /** More rows than a list can hold, and so as good as no limit. */
    private static final long ALL_ROWS = Integer.MAX_VALUE;

    private final Task task;
    private final Contender trusted;

    private Referee(Task task, Contender trusted) {
        this.task = task;
        this.trusted = trusted;
    }

    public static Expectation expect(Task task, Contender trusted) throws Exception {
        Referee referee = new Referee(task, trusted);
        SqlQuery query = SqlQuery.parse(task.question().sql());
        // A LIMIT alone takes rows in file order, but groups have no such order: any of them will do.
        boolean cutsGroups = query.isGrouped() && (query.limit().isPresent() || query.offset() > 0);
        return !query.isDescribe() && (query.hasOrderBy() || cutsGroups)
                ? referee.withTies(query)
                : Expectation.inAnyOrder(referee.ask(task.question().sql()));
    }

    /** Looks further and further past the LIMIT, until the tie that it cuts has ended. */
    private Expectation withTies(SqlQuery query) throws Exception {
        long offset = Math.min(query.offset(), ALL_ROWS);
        long limit = Math.min(query.limit().orElse(ALL_ROWS), ALL_ROWS);
        for (long wanted = offset + limit + LOOK_AHEAD; ; wanted *= LOOK_AHEAD) {
            SqlQuery.Widened wider = query.widen(
                    task.file().schema(), wanted < ALL_ROWS ? OptionalLong.of(wanted) : OptionalLong.empty());
            List<List<@Nullable Object>> rows = ask(wider.sql());
            List<List<@Nullable Object>> keys = rows.stream()
                    .map(row -> wider.sortColumns().stream()
                            .<@Nullable Object>map(row::get)
                            .toList())
                    .toList();
            if (rows.size() < wanted
                    || limit == 0
                    || !Expectation.tie(keys.get((int) (offset + limit - 1)), keys.get(rows.size() - 1))) {
                List<List<@Nullable Object>> shown = rows.stream()
                        .map(row -> row.subList(0, wider.shownColumns()))
                        .toList();
                return Expectation.sortedBy(shown, keys, offset, limit);
            }
        }
    }

    private List<List<@Nullable Object>> ask(String sql) throws Exception {
        Question question = Question.of(task.question().name(), sql);
        try (Session session = trusted.open(new Task(question, task.file(), false, Contender.BEST, task.options()))) {
            return session.run().toAnswer().rows();
        }
    }
}

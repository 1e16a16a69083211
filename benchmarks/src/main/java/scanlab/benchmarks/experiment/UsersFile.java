package scanlab.benchmarks.experiment;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import scanlab.benchmarks.answer.Expectation;
import scanlab.benchmarks.contenders.Contenders;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Question;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.benchmarks.gate.Referee;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.exec.ExecOptions;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.FileSource;
import scanlab.engine.sql.SqlQuery;

/** A user's own file and SQL, whose right answer comes from a referee. */
public final class UsersFile implements Workload {

    private static final List<String> ALWAYS_ENTERED = List.of("engine", "duckdb", "row-loop");

    private final Task task;
    private final Contender referee;
    private final Expectation expectation;
    private final long rows;

    private UsersFile(Task task, Contender referee) throws Exception {
        this.task = task;
        this.referee = referee;
        expectation = Referee.expect(task, referee);
        Task count = new Task(
                Question.of("count", "SELECT count(*) FROM t"), task.file(), false, Contender.BEST, task.options());
        try (Session session = referee.open(count)) {
            rows = ((Number) requireNonNull(
                            session.run().toAnswer().rows().get(0).get(0)))
                    .longValue();
        }
    }

    /** The contenders that take any SQL, and each other one that can answer this. */
    public static Experiment experiment(SqlQuery query, FileSource file, int threads) {
        if (query.isDescribe()) {
            throw new UnsupportedException("timing DESCRIBE, which reads no row. Give --sql a SELECT");
        }
        FileSource settled = file.withSettledTypes(threads);
        query.toPlan(settled); // refuses an unknown column or a type error before any contender is asked
        // The file's folder stays out of the SQL, which goes into results that people share.
        Question question = Question.of(
                Question.USERS_OWN, query.withTable(file.path().getFileName().toString()));
        Task task = new Task(
                question, settled, false, Contender.BEST, ExecOptions.defaults().withThreads(threads));
        List<Case> cases = Contenders.all().stream()
                .filter(contender -> ALWAYS_ENTERED.contains(contender.name())
                        || contender.whyNot(task).isEmpty())
                .map(contender -> Case.of(
                        question.name(), contender, Input.valueOf(file.format().name())))
                .toList();
        return new Experiment(
                "your-file",
                "Which way is fastest for your own question on your own file?",
                (options, formats) -> refereed(task),
                cases);
    }

    private static UsersFile refereed(Task task) {
        List<String> refusals = new ArrayList<>();
        for (Contender referee : Contenders.referees()) {
            String name = referee.name();
            try {
                referee.whyNot(task).ifPresent(reason -> {
                    throw new UnsupportedException(reason);
                });
                return new UsersFile(task, referee);
            } catch (UnsupportedException refusal) {
                refusals.add(name + ": " + refusal.reason());
            } catch (ScanlabException badInput) {
                throw badInput;
            } catch (Exception failure) {
                throw new ScanlabException("The referee, " + name + ", failed: " + failure.getMessage(), failure);
            }
        }
        throw new ScanlabException(
                "Nothing is timed without a referee, and none can answer. " + String.join("; ", refusals));
    }

    @Override
    public long rows() {
        return rows;
    }

    @Override
    public FileSource file(FileFormat format) {
        return task.file();
    }

    @Override
    public Question question(String name) {
        return task.question();
    }

    @Override
    public Expectation expectation(String question) {
        return expectation;
    }

    @Override
    public String referee() {
        return "an untimed run of " + referee.name();
    }
}

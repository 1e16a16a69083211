package scanlab.benchmarks.experiment;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import scanlab.benchmarks.answer.Expectation;
import scanlab.benchmarks.builtin.Contenders;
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
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.files.FileSources;
import scanlab.engine.plan.ScanNode;
import scanlab.engine.sql.SqlQuery;

/** A user's own file and SQL, whose right answer comes from a referee. */
public final class UsersFile implements Workload {

    private static final List<String> ALWAYS_ENTERED = List.of("engine", "duckdb", "row-loop");

    /** All that was worked out about the file, in a form that can be saved for forks. */
    private record Prepared(String sql, String file, String types, Expectation expectation, long rows, String referee)
            implements Serializable {}

    private final Prepared prepared;
    private final FileSource file;

    private UsersFile(Prepared prepared) {
        this.prepared = prepared;
        this.file = FileSources.reopen(Path.of(prepared.file()), prepared.types());
    }

    /** Reads the file that a query names with no options, and asks the referee. */
    public static UsersFile of(String sql, int threads) {
        SqlQuery query = SqlQuery.parse(sql);
        return refereed(taskOf(query, FileSources.open(Path.of(query.table()), ReadOptions.DEFAULT), threads));
    }

    /** Reads what {@link #parameters} saved. */
    public static UsersFile load(Path saved) throws IOException, ClassNotFoundException {
        try (ObjectInputStream in = new ObjectInputStream(new BufferedInputStream(Files.newInputStream(saved)))) {
            return new UsersFile((Prepared) in.readObject());
        }
    }

    /** The contenders that take any SQL, and each other one that can answer this. */
    public static Experiment experiment(SqlQuery query, FileSource file, int threads) {
        Task task = taskOf(query, file, threads);
        List<Case> cases = Contenders.all().stream()
                .filter(contender -> ALWAYS_ENTERED.contains(contender.name())
                        || contender.whyNot(task).isEmpty())
                .map(contender -> Case.of(
                        Question.USERS_OWN,
                        contender,
                        Input.valueOf(file.format().name())))
                .toList();
        return new Experiment(
                "your-file",
                "Which way is fastest for your own question on your own file?",
                (options, formats) -> refereed(task),
                cases);
    }

    private static Task taskOf(SqlQuery query, FileSource file, int threads) {
        if (query.isDescribe()) {
            throw new UnsupportedException("timing DESCRIBE, which reads no row. Give --sql a SELECT");
        }
        FileSource inferred = file.withSettledTypes(threads);
        query.toPlan(name ->
                ScanNode.of(inferred)); // refuses an unknown column or a type error before any contender is asked
        // The file's folder stays out of the SQL, which goes into results that people share.
        Question question = Question.of(
                Question.USERS_OWN,
                query.withTables(name -> file.path().getFileName().toString()));
        return new Task(
                question,
                inferred,
                false,
                Contender.BEST,
                ExecOptions.defaults().withThreads(threads));
    }

    private static UsersFile refereed(Task task) {
        List<String> refusals = new ArrayList<>();
        for (Contender referee : Contenders.referees()) {
            String name = referee.name();
            try {
                referee.requireSupport(task);
                return new UsersFile(prepare(task, referee));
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

    private static Prepared prepare(Task task, Contender referee) throws Exception {
        Expectation expectation = Referee.expect(task, referee);
        Task count = new Task(
                Question.of("count", "SELECT count(*) FROM t"), task.file(), false, Contender.BEST, task.options());
        try (Session session = referee.open(count)) {
            Number rows = (Number)
                    requireNonNull(session.run().toAnswer().rows().get(0).get(0));
            return new Prepared(
                    task.question().sql(),
                    task.file().path().toAbsolutePath().toString(),
                    FileSources.pin(task.file()),
                    expectation,
                    rows.longValue(),
                    referee.name());
        }
    }

    @Override
    public long rows() {
        return prepared.rows();
    }

    @Override
    public FileSource file(FileFormat format) {
        return file;
    }

    @Override
    public Question question(String name) {
        return Question.of(Question.USERS_OWN, prepared.sql());
    }

    @Override
    public Expectation expectation(String question) {
        return prepared.expectation();
    }

    @Override
    public Map<String, String> parameters(String question, Path scratch) throws IOException {
        Path saved = Files.createTempFile(scratch, "question-", null);
        try (ObjectOutputStream out = new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(saved)))) {
            out.writeObject(prepared);
        }
        return Map.of("prepared", saved.toString());
    }

    @Override
    public String referee() {
        return "an untimed run of " + prepared.referee();
    }
}

package scanlab.benchmarks.builtin.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import scanlab.benchmarks.answer.Answer;
import scanlab.benchmarks.builtin.shared.Tasks;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Result;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.api.LazyTable;
import scanlab.engine.api.Scanlab;
import scanlab.engine.api.Settings;
import scanlab.engine.api.Table;
import scanlab.engine.optimizer.Optimizer;
import scanlab.engine.sql.SqlQuery;

/**
 * The lazy engine with every rule on. The variant {@code without-RULE} turns one off. Several statements share one
 * scan, unless the variant is {@code separate}.
 */
public final class EngineContender implements Contender {
    public static final String NAME = "engine";
    public static final String SEPARATE = "separate";
    public static final String WITHOUT = "without-";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Optional<String> whyNot(Task task) {
        Stream<String> rulesOff = Optimizer.standard().ruleNames().stream().map(rule -> WITHOUT + rule);
        return Tasks.refusalOf(() -> Tasks.requireVariant(
                task, Stream.concat(Stream.of(BEST, SEPARATE), rulesOff).toArray(String[]::new)));
    }

    @Override
    public Session open(Task task) {
        if (task.inMemory()) {
            LazyTable table = scan(task).collect().compact().lazy().with(settingsOf(task));
            List<SqlQuery> prepared = parse(task);
            return () -> resultOf(ask(table, prepared, task).tables());
        }
        if (task.tables().size() > 1) {
            return () -> {
                var run = Scanlab.sql(
                                SqlQuery.parse(task.question().sql()),
                                name -> task.table(name).reopened())
                        .with(settingsOf(task))
                        .run();
                return resultOf(List.of(run.table())).withBytesRead(run.stats().bytesRead());
            };
        }
        return () -> {
            Answers answers = ask(scan(task), parse(task), task);
            return resultOf(answers.tables()).withBytesRead(answers.bytesRead());
        };
    }

    private record Answers(List<Table> tables, long bytesRead) {}

    private static Answers ask(LazyTable table, List<SqlQuery> queries, Task task) {
        List<LazyTable> plans = queries.stream().map(table::sql).toList();
        if (plans.size() > 1 && !task.variant().equals(SEPARATE)) {
            var together = Scanlab.collectAll(plans);
            return new Answers(together.tables(), together.stats().bytesRead());
        }
        List<Table> tables = new ArrayList<>();
        long bytesRead = 0;
        for (LazyTable plan : plans) {
            var alone = plan.run();
            tables.add(alone.table());
            bytesRead += alone.stats().bytesRead();
        }
        return new Answers(tables, bytesRead);
    }

    private static List<SqlQuery> parse(Task task) {
        return task.question().statements().stream().map(SqlQuery::parse).toList();
    }

    /** Opens the file anew, so that a Parquet footer is read on the clock. */
    public static LazyTable scan(Task task) {
        return Scanlab.scan(task.file().reopened()).with(settingsOf(task));
    }

    public static Settings settingsOf(Task task) {
        Settings settings = new Settings(task.options(), Optimizer.standard());
        return task.variant().startsWith(WITHOUT)
                ? settings.without(List.of(task.variant().substring(WITHOUT.length())))
                : settings;
    }

    public static Result resultOf(List<Table> tables) {
        return () -> new Answer(
                tables.get(0).schema().names(),
                tables.stream().flatMap(table -> table.rows().stream()).toList());
    }
}

package scanlab.benchmarks.builtin.engine;

import java.util.List;
import java.util.Optional;
import scanlab.benchmarks.builtin.shared.Tasks;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.sql.SqlQuery;

/** The same engine, used as a data-frame library is: it reads every row and column of the file, and only then asks. */
public final class EagerEngineContender implements Contender {
    public static final String NAME = "engine-eager";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Optional<String> whyNot(Task task) {
        return Tasks.refusalOf(() -> {
            Tasks.requireVariant(task, BEST);
            Tasks.requireFile(task, NAME);
            task.question().sql();
        });
    }

    @Override
    public Session open(Task task) {
        return () -> {
            var eager = EngineContender.scan(task)
                    .eagerSql(SqlQuery.parse(task.question().sql()));
            return EngineContender.resultOf(List.of(eager.table()))
                    .withBytesRead(eager.stats().bytesRead());
        };
    }
}

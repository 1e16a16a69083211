package scanlab.benchmarks.builtin.engine;

import java.util.List;
import scanlab.benchmarks.builtin.shared.BuiltInContender;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.sql.SqlQuery;

/** The same engine, used as a data-frame library is: it reads every row and column of the file, and only then asks. */
public final class EagerEngineContender extends BuiltInContender {
    public static final String NAME = "engine-eager";

    public EagerEngineContender() {
        super(NAME, Habit.ONE_FORM, Habit.FILES_ONLY);
    }

    @Override
    protected void requireAble(Task task) {
        SqlQuery.parse(task.question().sql()).table();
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

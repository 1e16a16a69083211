package scanlab.benchmarks.contenders.duckdb;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import scanlab.benchmarks.contenders.shared.Tasks;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.plan.Plan;

/**
 * DuckDB with declared types. It scans a file, or in memory asks a table whose repeated texts are ENUMs. The variant
 * {@code load-table} copies the whole file into a table on every call, and then asks.
 */
public final class DuckDbContender implements Contender {
    public static final String NAME = "duckdb";
    public static final String LOAD_TABLE = "load-table";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Optional<String> whyNot(Task task) {
        return Tasks.refusalOf(() -> {
                    Tasks.requireVariant(task, BEST, LOAD_TABLE);
                    task.question().sql();
                })
                .or(DuckConnection::whyMissing);
    }

    @Override
    public Session open(Task unsettled) throws SQLException {
        DuckConnection.whyMissing().ifPresent(reason -> {
            throw new UnsupportedException(reason);
        });
        Task task = Tasks.settled(unsettled);
        Plan plan = Tasks.planOf(task);
        Connection connection = DuckConnection.open(task.options());
        try {
            return new DuckSession(connection, task, plan);
        } catch (RuntimeException failure) {
            connection.close();
            throw failure;
        }
    }
}

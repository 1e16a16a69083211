package scanlab.benchmarks.builtin.duckdb;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import scanlab.benchmarks.builtin.shared.CheckedSession;
import scanlab.benchmarks.builtin.shared.Tasks;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.error.UnsupportedException;

/**
 * DuckDB, given the SQL as it was written. It scans a file, or in memory asks a table whose repeated texts are ENUMs.
 */
public final class DuckDbContender implements Contender {
    public static final String NAME = "duckdb";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Optional<String> whyNot(Task task) {
        return Tasks.refusalOf(() -> {
                    Tasks.requireVariant(task, BEST);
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
        Connection connection = DuckConnection.open(task.options());
        try {
            DuckSession session = new DuckSession(connection, task);
            return Tasks.isUsersOwn(task) ? new CheckedSession(session, session::requireTrustworthy) : session;
        } catch (SQLException failure) {
            connection.close();
            throw DuckRows.refusal(failure);
        } catch (RuntimeException failure) {
            connection.close();
            throw failure;
        }
    }
}

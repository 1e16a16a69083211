package scanlab.benchmarks.builtin.duckdb;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;
import scanlab.benchmarks.builtin.shared.UsedColumns;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.expr.SqlText;

/** A connection that copies all of a task's file into another. */
public final class DuckCopy implements AutoCloseable {
    private final Connection connection;
    private final String select;

    public DuckCopy(Task task) throws SQLException {
        connection = DuckConnection.open(task.options());
        try {
            select = new DuckTable(task.file(), UsedColumns.all(task.file().schema())).select(connection);
        } catch (SQLException | RuntimeException failure) {
            connection.close();
            throw failure;
        }
    }

    public static Optional<String> whyMissing() {
        return DuckConnection.whyMissing();
    }

    public void toZstdParquet(Path output) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute("COPY (" + select + ") TO " + SqlText.quotedText(output.toString())
                    + " (FORMAT parquet, COMPRESSION zstd)");
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}

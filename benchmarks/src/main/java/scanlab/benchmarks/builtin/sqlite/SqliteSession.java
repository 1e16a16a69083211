package scanlab.benchmarks.builtin.sqlite;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;
import scanlab.benchmarks.answer.Answer;
import scanlab.benchmarks.answer.RowSink;
import scanlab.benchmarks.builtin.shared.ScannedRows;
import scanlab.benchmarks.builtin.shared.Tasks;
import scanlab.benchmarks.builtin.shared.UsedColumns;
import scanlab.benchmarks.builtin.sql.PlanSql;
import scanlab.benchmarks.contest.Result;
import scanlab.benchmarks.contest.Session;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.exec.ExecOptions;
import scanlab.engine.expr.SqlText;
import scanlab.engine.plan.Plan;
import scanlab.engine.source.Source;

/** A database that holds the columns which one question uses. */
final class SqliteSession implements Session {
    private static final String TABLE = "imported";

    /** The page cache, which is also what each sorting thread fills before it writes a run. */
    private static final long MOST_CACHE_BYTES = 64 << 20;

    private static final int ROWS_A_BATCH = 1000;

    /**
     * A database with no name lives in a temporary file that SQLite unlinks as it opens it. So the file goes when the
     * process does, even one that is killed.
     */
    private final Connection connection = DriverManager.getConnection("jdbc:sqlite:");

    private final ExecOptions options;
    private final Schema answer;
    private final String question;

    SqliteSession(Plan plan, ExecOptions options) throws SQLException {
        this.options = options;
        this.answer = plan.schema();
        try {
            this.question = sqlOf(plan);
            configure();
            importColumns(Tasks.scanOf(plan).source(), UsedColumns.of(plan));
        } catch (SQLException | RuntimeException failure) {
            connection.close();
            throw failure instanceof SQLException refused ? explain(refused) : (RuntimeException) failure;
        }
    }

    static String sqlOf(Plan plan) {
        return PlanSql.of(plan, TABLE, SqliteDialect::new);
    }

    /** SQLite works as its rows are fetched, so fetching is on the clock. */
    @Override
    public Result run() {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        ask(rows::add);
        return () -> new Answer(answer.names(), rows);
    }

    @Override
    public void stream(RowSink sink) {
        sink.start(answer.names());
        ask(sink::row);
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    private void configure() throws SQLException {
        execute("PRAGMA temp_store = FILE");
        execute("PRAGMA temp_store_directory = "
                + SqlText.quotedText(options.spillDirectory().toAbsolutePath().toString()));
        execute("PRAGMA journal_mode = OFF");
        execute("PRAGMA case_sensitive_like = ON");
        execute("PRAGMA threads = " + (options.threads() - 1));
        long cacheBytes = Math.min(MOST_CACHE_BYTES, options.memoryBytes() / (options.threads() + 1));
        execute("PRAGMA cache_size = -" + Math.max(1, cacheBytes / 1024));
    }

    /** One transaction: with autocommit, which JDBC starts with, every row would be one. */
    private void importColumns(Source file, List<Integer> columns) throws SQLException {
        List<DataType> types = file.schema().types();
        StringJoiner declared = new StringJoiner(", ").setEmptyValue("no_column");
        StringJoiner marks = new StringJoiner(", ").setEmptyValue("NULL");
        for (int column : columns) {
            declared.add(PlanSql.columnName(column) + " " + SqliteValues.columnType(types.get(column)));
            marks.add("?");
        }
        execute("CREATE TABLE " + TABLE + " (" + declared + ")");
        connection.setAutoCommit(false);
        try (Stream<@Nullable Object[]> all = ScannedRows.stream(file, columns);
                PreparedStatement insert =
                        connection.prepareStatement("INSERT INTO " + TABLE + " VALUES (" + marks + ")")) {
            Iterator<@Nullable Object[]> rows = all.iterator();
            for (long count = 1; rows.hasNext(); count++) {
                @Nullable Object[] row = rows.next();
                for (int index = 0; index < columns.size(); index++) {
                    int column = columns.get(index);
                    Object cell = row[column];
                    insert.setObject(index + 1, cell == null ? null : SqliteValues.toStored(cell, types.get(column)));
                }
                insert.addBatch();
                if (count % ROWS_A_BATCH == 0 || !rows.hasNext()) {
                    insert.executeBatch();
                }
            }
        }
        connection.commit();
    }

    private void ask(Consumer<List<@Nullable Object>> taker) {
        List<DataType> types = answer.types();
        try (Statement statement = connection.createStatement();
                ResultSet results = statement.executeQuery(question)) {
            while (results.next()) {
                List<@Nullable Object> row = new ArrayList<>(types.size());
                for (DataType type : types) {
                    row.add(SqliteValues.read(results, row.size() + 1, type));
                }
                taker.accept(row);
            }
        } catch (SQLException failure) {
            throw explain(failure);
        }
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    private ScanlabException explain(SQLException failure) {
        String message = String.valueOf(failure.getMessage());
        if (failure.getErrorCode() == SQLiteErrorCode.SQLITE_FULL.code) {
            return new ScanlabException(
                    "SQLite filled the disk that holds " + options.spillDirectory()
                            + ". Free some space, or name another disk with --spill-dir.",
                    failure);
        }
        return new UnsupportedException(
                message.contains("integer overflow")
                        ? "SQLite would not be exact here: a value passes 64 bits, is divided by zero, or is a date outside the years 1 to 9999."
                        : "SQLite says: " + message.lines().findFirst().orElse(message));
    }
}

package scanlab.benchmarks.contenders.duckdb;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.answer.Answer;
import scanlab.benchmarks.answer.RowSink;
import scanlab.benchmarks.contenders.shared.SameReading;
import scanlab.benchmarks.contenders.shared.Tasks;
import scanlab.benchmarks.contenders.shared.UsedColumns;
import scanlab.benchmarks.contenders.sql.PlanSql;
import scanlab.benchmarks.contest.Result;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Schema;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.format.FileFormat;
import scanlab.engine.plan.Plan;

/** One connection, set up for one task. */
final class DuckSession implements Session {
    /** An ENUM of up to this many texts takes two bytes a row, and DuckDB groups by it without hashing text. */
    private static final int MOST_ENUM_TEXTS = 65_535;

    private static final String TABLE = "loaded";

    private final Connection connection;
    private final Task task;
    private final Schema answer;
    private final boolean loadsOnEveryCall;
    private final String question;
    private final String load;
    private @Nullable PreparedStatement prepared;
    private OptionalLong bytesRead = OptionalLong.empty();

    DuckSession(Connection connection, Task task, Plan plan) {
        List<Integer> used = UsedColumns.of(plan);
        this.connection = connection;
        this.task = task;
        this.answer = plan.schema();
        this.loadsOnEveryCall = task.variant().equals(DuckDbContender.LOAD_TABLE);
        String select = PlanSql.of(
                plan,
                task.inMemory() || loadsOnEveryCall ? TABLE : "(" + DuckScan.of(task.file(), used) + ")",
                DuckSql::new);
        this.question = task.inMemory() ? DuckSql.withoutEnums(select, answer) : select;
        this.load = "CREATE OR REPLACE TABLE " + TABLE + " AS "
                + DuckScan.of(task.file(), UsedColumns.all(task.file().schema()));
        if (Tasks.isUsersOwn(task)) {
            requireSameReading(used);
        }
        if (task.inMemory()) {
            execute(load);
            makeEnums();
            prepared = prepare(question);
        }
    }

    /** The result is whole when the query returns. Only copying it into Java objects is left for later. */
    @Override
    public Result run() throws SQLException {
        if (loadsOnEveryCall) {
            execute(load);
        }
        ResultSet results = prepared != null ? prepared.executeQuery() : query(connection, question);
        return new Result() {
            @Override
            public Answer toAnswer() throws SQLException {
                List<List<@Nullable Object>> rows = new ArrayList<>();
                try (results) {
                    new DuckRows(results, answer.types()).forEachRemaining(rows::add);
                }
                if (loadsOnEveryCall) {
                    execute("DROP TABLE " + TABLE);
                }
                return new Answer(answer.names(), rows);
            }

            @Override
            public OptionalLong bytesRead() throws SQLException, IOException {
                return countBytesRead();
            }
        };
    }

    @Override
    public void stream(RowSink sink) throws Exception {
        if (task.inMemory() || loadsOnEveryCall) {
            Session.super.stream(sink);
            return;
        }
        sink.start(answer.names());
        stream(question, answer.types(), rows -> rows.forEachRemaining(sink::row));
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    /** A Parquet file states its own types, so only its timestamps and raw bytes leave room for two readings. */
    private void requireSameReading(List<Integer> used) {
        Schema schema = task.file().schema();
        boolean isParquet = task.file().format() == FileFormat.PARQUET;
        List<Integer> inDoubt = used.stream()
                .filter(column -> !isParquet
                        || Set.of(DataType.TIMESTAMP, DataType.BYTES)
                                .contains(schema.field(column).type()))
                .toList();
        if (!isParquet || !inDoubt.isEmpty()) {
            List<DataType> types =
                    inDoubt.stream().map(column -> schema.field(column).type()).toList();
            stream(
                    DuckScan.of(task.file(), inDoubt),
                    types,
                    rows -> SameReading.require("DuckDB", rows, task.file(), inDoubt));
        }
    }

    /** The texts are listed in order, because an ENUM sorts by position. */
    private void makeEnums() {
        Schema schema = task.file().schema();
        StringJoiner columns = new StringJoiner(", ");
        for (int column : UsedColumns.all(schema)) {
            String name = PlanSql.columnName(column);
            if (schema.field(column).type().equals(DataType.TEXT) && fitsEnum(name)) {
                execute("CREATE TYPE %s_texts AS ENUM (SELECT DISTINCT %s FROM %s WHERE %s IS NOT NULL ORDER BY 1)"
                        .formatted(name, name, TABLE, name));
                columns.add("CAST(%s AS %s_texts) AS %s".formatted(name, name, name));
            } else {
                columns.add(name);
            }
        }
        execute("CREATE OR REPLACE TABLE " + TABLE + " AS SELECT " + columns + " FROM " + TABLE);
    }

    private boolean fitsEnum(String column) {
        String sql = "SELECT count(DISTINCT " + column + ") BETWEEN 1 AND " + MOST_ENUM_TEXTS + " FROM " + TABLE;
        try (ResultSet results = query(connection, sql)) {
            return results.next() && results.getBoolean(1);
        } catch (SQLException failure) {
            throw DuckRows.refusal(failure);
        }
    }

    /** DuckDB counts bytes only under its profiler, so the work is done once more, off the clock. */
    private OptionalLong countBytesRead() throws SQLException, IOException {
        if (bytesRead.isEmpty() && !task.inMemory()) {
            try (ResultSet profile =
                    query(connection, "EXPLAIN (ANALYZE, FORMAT JSON) " + (loadsOnEveryCall ? load : question))) {
                profile.next();
                bytesRead = OptionalLong.of(new ObjectMapper()
                        .readTree(profile.getString(2))
                        .requiredAt("/io/total_bytes_read")
                        .asLong());
            }
        }
        return bytesRead;
    }

    /** Streaming is a property of a connection, and DuckDB is faster without it, so this takes a second one. */
    private void stream(String sql, List<DataType> types, Consumer<DuckRows> reader) {
        try (Connection streaming = DuckConnection.openStreaming(task.options());
                ResultSet results = query(streaming, sql)) {
            reader.accept(new DuckRows(results, types));
        } catch (UnsupportedException refusal) {
            // A streaming query that fails early says only this. Run whole, it throws the cause.
            if (refusal.reason().contains("Invalid result set")) {
                execute("EXPLAIN ANALYZE " + sql);
            }
            throw refusal;
        } catch (SQLException failure) {
            throw DuckRows.refusal(failure);
        }
    }

    private static ResultSet query(Connection connection, String sql) {
        try {
            Statement statement = connection.createStatement();
            statement.closeOnCompletion();
            return statement.executeQuery(sql);
        } catch (SQLException failure) {
            throw DuckRows.refusal(failure);
        }
    }

    /** Closing the connection closes the statement. */
    private PreparedStatement prepare(String sql) {
        try {
            return connection.prepareStatement(sql);
        } catch (SQLException failure) {
            throw DuckRows.refusal(failure);
        }
    }

    private void execute(String sql) {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException failure) {
            throw DuckRows.refusal(failure);
        }
    }
}

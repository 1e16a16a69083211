package scanlab.benchmarks.jmh.state;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import scanlab.benchmarks.builtin.duckdb.DuckConnection;

/** The four columns that the questions use, as a table in DuckDB. An ENUM is its form of dictionary-coded text. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up
public class DuckDbTable {
    private final Map<String, PreparedStatement> statements = new HashMap<>();
    private Connection connection;

    @Setup
    public void load(OrderFiles files, Cores cores) throws SQLException {
        connection = DuckConnection.open(cores.settings.execution());
        try (Statement statement = connection.createStatement()) {
            statement.execute("CREATE VIEW file AS SELECT * FROM " + DuckDb.readParquet(files));
            statement.execute("""
                    CREATE TYPE districts AS ENUM (SELECT DISTINCT district FROM file UNION SELECT 'Dhaka');
                    CREATE TYPE payments AS ENUM (SELECT DISTINCT payment FROM file UNION SELECT 'bKash');
                    CREATE TABLE orders AS
                    SELECT district::districts AS district, payment::payments AS payment, qty, price_paisa FROM file
                    """);
        }
    }

    /** Prepared by the first call alone. */
    public PreparedStatement prepared(String sql) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        return statement;
    }

    @TearDown
    public void close() throws SQLException {
        connection.close();
    }
}

package scanlab.engine.property;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import scanlab.engine.expr.SqlText;

/** DuckDB, holding one table {@code t} in which every integer is a BIGINT, as the engine's arithmetic sees it. */
final class Referee implements AutoCloseable {
    private final Connection connection;

    Referee() throws SQLException {
        Properties settings = new Properties();
        settings.putAll(
                Map.of("autoinstall_known_extensions", "false", "autoload_known_extensions", "false", "threads", "1"));
        connection = DriverManager.getConnection("jdbc:duckdb:", settings);
    }

    /** Takes the table from one Parquet file, and writes it to another in DuckDB's own way. */
    void load(Path parquet, Path rewritten, ZoneId zone) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(
                    "SET TimeZone = " + SqlText.quotedText(zone.equals(ZoneOffset.UTC) ? "UTC" : zone.getId()));
            statement.execute("CREATE OR REPLACE TABLE t AS SELECT * REPLACE (k::BIGINT AS k, n::BIGINT AS n) FROM "
                    + SqlText.quotedText(parquet.toString()));
            statement.execute(
                    "COPY t TO " + SqlText.quotedText(rewritten.toString()) + " (FORMAT parquet, ROW_GROUP_SIZE 2048)");
        }
    }

    List<List<Object>> answer(String sql) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            int[] types = new int[result.getMetaData().getColumnCount()];
            for (int column = 0; column < types.length; column++) {
                types[column] = result.getMetaData().getColumnType(column + 1);
            }
            List<List<Object>> rows = new ArrayList<>();
            while (result.next()) {
                Object[] row = new Object[types.length];
                for (int column = 0; column < types.length; column++) {
                    row[column] = types[column] == Types.TIMESTAMP
                            ? result.getObject(column + 1, LocalDateTime.class)
                            : result.getObject(column + 1);
                }
                rows.add(Arrays.asList(row));
            }
            return rows;
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}

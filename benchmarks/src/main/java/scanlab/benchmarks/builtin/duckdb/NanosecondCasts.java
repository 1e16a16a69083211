package scanlab.benchmarks.builtin.duckdb;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.expr.SqlText;

/** Two casts that DuckDB 2.0.0 adds unasked around nanosecond types, and that can change an answer without a word. */
final class NanosecondCasts {
    private static final Set<String> ZONELESS =
            Set.of("DATE", "TIMESTAMP", "TIMESTAMP_NS", "TIMESTAMP_MS", "TIMESTAMP_S");

    private record Cast(String from, String to) {}

    private NanosecondCasts() {}

    /**
     * @param plan from {@link DuckJson#planOf}
     * @param table the SELECT that gives the question's table
     */
    static void requireHarmless(JsonNode plan, ZoneId zone, Connection connection, String table) throws SQLException {
        Set<Cast> casts = DuckJson.nodes(plan, "OPERATOR_CAST").stream()
                .map(cast -> new Cast(
                        cast.at("/arguments/0/id").asText(),
                        cast.at("/return_type/id").asText()))
                .collect(Collectors.toSet());
        if (!zone.normalized().equals(ZoneOffset.UTC)
                && casts.stream()
                        .anyMatch(cast ->
                                ZONELESS.contains(cast.from()) && cast.to().equals("TIMESTAMPTZ_NS"))) {
            throw new UnsupportedException("DuckDB 2.0.0 takes a date or a timestamp for UTC, not " + zone
                    + ", where it meets an instant with nanoseconds.");
        }
        if (casts.contains(new Cast("TIMESTAMP_NS", "TIMESTAMP"))) {
            for (Map.Entry<String, String> column :
                    DuckTable.typesOf(connection, table).entrySet()) {
                if (column.getValue().equals("TIMESTAMP_NS") && roundsUpASecond(connection, table, column.getKey())) {
                    throw new UnsupportedException(
                            "DuckDB 2.0.0 rounds \"" + column.getKey()
                                    + "\" to microseconds here, which can move a value such as 23:59:59.9999999 to the next day.");
                }
            }
        }
    }

    private static boolean roundsUpASecond(Connection connection, String table, String column) throws SQLException {
        String fraction = "(epoch_ns(" + SqlText.quotedName(column) + ") % 1000000000 + 1000000000) % 1000000000";
        try (Statement statement = connection.createStatement();
                ResultSet found = statement.executeQuery(
                        "SELECT 1 FROM (" + table + ") WHERE " + fraction + " >= 999999500 LIMIT 1")) {
            return found.next();
        }
    }
}

package scanlab.benchmarks.builtin.duckdb;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.StringJoiner;
import scanlab.engine.expr.SqlText;

/** Turns the repeated texts of a table in memory into ENUMs, which DuckDB groups by without hashing text. */
final class DuckEnums {
    /** An ENUM of up to this many texts takes two bytes a row. */
    private static final int MOST_TEXTS = 65_535;

    private DuckEnums() {}

    static void apply(Connection connection, String table) throws SQLException {
        StringJoiner columns = new StringJoiner(", ");
        int made = 0;
        try (Statement statement = connection.createStatement()) {
            for (Map.Entry<String, String> column :
                    DuckTable.typesOf(connection, "FROM " + table).entrySet()) {
                String name = SqlText.quotedName(column.getKey());
                if (column.getValue().equals("VARCHAR") && fits(statement, table, name)) {
                    String type = "texts_" + made++;
                    // The texts are listed in order, because an ENUM sorts by position.
                    statement.execute("CREATE TYPE " + type + " AS ENUM (SELECT DISTINCT " + name + " FROM " + table
                            + " WHERE " + name + " IS NOT NULL ORDER BY 1)");
                    columns.add("CAST(" + name + " AS " + type + ") AS " + name);
                } else {
                    columns.add(name);
                }
            }
            statement.execute("CREATE OR REPLACE TABLE " + table + " AS SELECT " + columns + " FROM " + table);
        }
    }

    /** The JDBC driver garbles an ENUM's characters past U+FFFF, such as emoji. */
    private static boolean fits(Statement statement, String table, String column) throws SQLException {
        try (ResultSet results = statement.executeQuery("SELECT count(value) BETWEEN 1 AND " + MOST_TEXTS
                + " AND NOT bool_or(regexp_matches(value, '[\\x{10000}-\\x{10FFFF}]'))"
                + " FROM (SELECT DISTINCT " + column + " AS value FROM " + table + ")")) {
            return results.next() && results.getBoolean(1);
        }
    }
}

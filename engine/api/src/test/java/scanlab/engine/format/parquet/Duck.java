package scanlab.engine.format.parquet;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.sql.Blob;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;

/** DuckDB, as another writer of Parquet and as the referee of what a file holds. */
final class Duck {
    private Duck() {}

    static Path write(Path file, String select, String options) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.execute("COPY (" + select + ") TO " + quoted(file) + " (FORMAT parquet, " + options + ")");
        }
        return file;
    }

    /** The columns that scanlab can read, in the Java classes that it uses. */
    static List<List<Object>> rows(ParquetSource source) throws SQLException {
        List<Field> fields = Scans.readableColumns(source).stream()
                .map(source.schema()::field)
                .toList();
        String columns = fields.stream()
                .map(field -> "CAST(\"" + field.name().replace(".", "\".\"") + "\" AS " + field.type() + ")")
                .collect(Collectors.joining(", "));
        List<List<Object>> rows = new ArrayList<>();
        try (Connection connection = connect();
                Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery("SELECT " + columns + " FROM " + quoted(source.path()))) {
            while (result.next()) {
                List<Object> row = new ArrayList<>();
                for (int column = 1; column <= fields.size(); column++) {
                    Object value = result.getObject(column);
                    row.add(
                            value == null
                                    ? null
                                    : convert(
                                            result,
                                            column,
                                            value,
                                            fields.get(column - 1).type()));
                }
                rows.add(row);
            }
        }
        return rows;
    }

    private static Object convert(ResultSet result, int column, Object value, DataType type) throws SQLException {
        return switch (type.kind()) {
            case INT8, INT16, INT32 -> ((Number) value).longValue();
            case DATE -> result.getObject(column, LocalDate.class);
            case TIME -> result.getObject(column, LocalTime.class);
            case TIMESTAMP -> result.getObject(column, LocalDateTime.class);
            case INSTANT -> result.getObject(column, OffsetDateTime.class).withOffsetSameInstant(ZoneOffset.UTC);
            case BYTES -> ByteBuffer.wrap(((Blob) value).getBytes(1, (int) ((Blob) value).length()));
            default -> value;
        };
    }

    static String quoted(Path file) {
        return "'" + file.toString().replace("'", "''") + "'";
    }

    static Connection connect() throws SQLException {
        Properties settings = new Properties();
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");
        settings.setProperty("threads", "1");
        return DriverManager.getConnection("jdbc:duckdb:", settings);
    }
}

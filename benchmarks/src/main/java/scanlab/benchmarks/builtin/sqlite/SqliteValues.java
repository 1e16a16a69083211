package scanlab.benchmarks.builtin.sqlite;

import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.ValueOrder;
import scanlab.engine.column.ValueText;
import scanlab.engine.error.UnsupportedException;

/** Converts between the engine's values and SQLite's four kinds. */
final class SqliteValues {
    private SqliteValues() {}

    static String columnType(DataType type) {
        return switch (type.kind()) {
            case FLOAT, DOUBLE -> "REAL";
            case TEXT -> "TEXT";
            case BYTES -> "BLOB";
            default -> "INTEGER";
        };
    }

    static Object toStored(Object value, DataType type) {
        if (value instanceof String text) {
            if (text.indexOf('\0') >= 0) {
                throw new UnsupportedException("SQLite's functions take the character U+0000 for the end of a text.");
            }
            return text;
        }
        if (value instanceof Float single) {
            return toStored(single.doubleValue(), DataType.DOUBLE);
        }
        if (value instanceof Double number) {
            if (number.isNaN() || number.equals(-0.0)) {
                throw new UnsupportedException("SQLite cannot store the number " + ValueText.of(number) + ".");
            }
            return number;
        }
        if (value instanceof ByteBuffer) {
            return ValueOrder.bytesOf(value);
        }
        try {
            return JavaValues.toLong(value, type);
        } catch (ArithmeticException tooLarge) {
            throw new UnsupportedException("SQLite's 64 bits cannot hold " + ValueText.of(value) + " exactly.");
        }
    }

    static @Nullable Object read(ResultSet results, int column, DataType type) throws SQLException {
        Object stored = results.getObject(column);
        if (stored == null) {
            return null;
        }
        return switch (type.kind()) {
            case TEXT, DOUBLE -> stored;
            case FLOAT -> ((Number) stored).floatValue();
            case BYTES -> ByteBuffer.wrap((byte[]) stored);
            default -> JavaValues.fromLong(((Number) stored).longValue(), type);
        };
    }
}

package scanlab.benchmarks.builtin.tablesaw;

import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.JavaValues;
import scanlab.engine.error.UnsupportedException;
import tech.tablesaw.api.ColumnType;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.columns.Column;

/** How values are kept in Tablesaw's columns. It has no decimals, so those are longs that count units of the last digit. Booleans are 0 and 1, because filtering a BooleanColumn with a missing cell throws. */
final class TablesawCells {
    private TablesawCells() {}

    static ColumnType typeFor(Field field) {
        if (field.type().hasNanos() || field.type().isWide()) {
            throw noTypeFor(field);
        }
        return switch (field.type().kind()) {
            case BOOLEAN, INT8, INT16, INT32 -> ColumnType.INTEGER;
            case INT64, DECIMAL -> ColumnType.LONG;
            case DOUBLE -> ColumnType.DOUBLE;
            case TEXT -> ColumnType.STRING;
            case DATE -> ColumnType.LOCAL_DATE;
            case TIMESTAMP -> ColumnType.LOCAL_DATE_TIME;
            case NULL, INT128, BYTES, FLOAT, TIME, INSTANT -> throw noTypeFor(field);
        };
    }

    private static UnsupportedException noTypeFor(Field field) {
        return new UnsupportedException("Tablesaw has no column type that holds " + field + " as the engine does.");
    }

    /** Takes one of the objects that {@link JavaValues} lists. */
    static void append(Column<?> column, @Nullable Object value, DataType type) {
        if (value == null) {
            column.appendMissing();
        } else if (column instanceof IntColumn ints) {
            ints.append(Math.toIntExact(JavaValues.toLong(value, type)));
        } else if (column instanceof LongColumn longs) {
            longs.append(JavaValues.toLong(value, type));
        } else {
            column.appendObj(value);
        }
    }

    /** Gives one of the objects that {@link JavaValues} lists. */
    static @Nullable Object get(Column<?> column, int row, DataType type) {
        if (column.isMissing(row)) {
            return null;
        }
        Object value = column.get(row);
        return column instanceof IntColumn || column instanceof LongColumn
                ? JavaValues.fromLong(((Number) value).longValue(), type)
                : value;
    }
}

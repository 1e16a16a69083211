package scanlab.benchmarks.contenders.duckdb;

import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.expr.ValueCasts;

/** A result set as rows of the objects that {@link JavaValues} lists for the expected types. */
final class DuckRows implements Iterator<List<@Nullable Object>> {
    private final ResultSet results;
    private final List<DataType> types;
    private @Nullable List<@Nullable Object> ahead;

    DuckRows(ResultSet results, List<DataType> types) {
        this.results = results;
        this.types = types;
        this.ahead = read();
    }

    /** What DuckDB cannot do is its refusal, not a fault of the file: the shared path has already read that. */
    static UnsupportedException refusal(SQLException failure) {
        String message = String.valueOf(failure.getMessage());
        UnsupportedException refusal = new UnsupportedException(
                "DuckDB says: " + message.lines().findFirst().orElse(message));
        refusal.addSuppressed(failure);
        return refusal;
    }

    @Override
    public boolean hasNext() {
        return ahead != null;
    }

    @Override
    public List<@Nullable Object> next() {
        List<@Nullable Object> row = ahead;
        if (row == null) {
            throw new NoSuchElementException();
        }
        ahead = read();
        return row;
    }

    private @Nullable List<@Nullable Object> read() {
        try {
            if (!results.next()) {
                return null;
            }
            List<@Nullable Object> row = new ArrayList<>(types.size());
            for (DataType type : types) {
                row.add(cell(row.size() + 1, type));
            }
            return row;
        } catch (SQLException failure) {
            throw refusal(failure);
        }
    }

    /** Never {@code getLong}, which wraps a large sum without a word, nor {@code Timestamp}, which has a time zone. */
    private @Nullable Object cell(int column, DataType type) throws SQLException {
        Object value = results.getObject(column);
        if (value == null) {
            return null;
        }
        return switch (type.kind()) {
            case TIMESTAMP -> results.getObject(column, LocalDateTime.class);
            case BYTES -> ByteBuffer.wrap(results.getBytes(column));
            case DOUBLE -> ((Number) value).doubleValue();
            case INT8, INT16, INT32, INT64 -> value instanceof Long ? value : ValueCasts.cast(value, type);
            case INT128, DECIMAL -> ValueCasts.cast(value, type);
            default -> value;
        };
    }
}

package scanlab.engine.api;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.column.DataType.Kind;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.error.TypeMismatchException;
import scanlab.engine.expr.CommonType;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.ValueCasts;

/** Makes a table from Java values, and refuses any value that would be changed on the way. */
public final class TableBuilder {
    private final List<Field> fields = new ArrayList<>();
    private final List<List<? extends @Nullable Object>> columns = new ArrayList<>();

    TableBuilder() {}

    /** Adds a column, whose type comes from its values. */
    public TableBuilder column(String name, @Nullable Object... values) {
        return column(name, Arrays.asList(values));
    }

    /** Its type is the one in which all the values meet: BIGINT for Java's integers, and VARCHAR if all are null. */
    public TableBuilder column(String name, List<? extends @Nullable Object> values) {
        DataType type = DataType.NULL;
        for (Object value : values) {
            DataType before = type;
            DataType own = literal(value).type();
            type = CommonType.of(before, own)
                    .orElseThrow(() -> new TypeMismatchException(
                            "The column \"" + name + "\" mixes " + before + " with " + own + "."));
        }
        return column(name, type.equals(DataType.NULL) ? DataType.TEXT : type, values);
    }

    /** Adds a column of this type. A value that it cannot hold exactly is an error. */
    public TableBuilder column(String name, DataType type, List<? extends @Nullable Object> values) {
        if (!columns.isEmpty() && values.size() != columns.get(0).size()) {
            throw new ScanlabException("The column \"" + name + "\" has " + values.size()
                    + " values, and the first has " + columns.get(0).size() + ".");
        }
        fields.add(new Field(name, type));
        columns.add(new ArrayList<>(values));
        return this;
    }

    /** The columns so far. */
    public Table build() {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (int index = 0; !columns.isEmpty() && index < columns.get(0).size(); index++) {
            List<@Nullable Object> row = new ArrayList<>();
            for (List<? extends @Nullable Object> column : columns) {
                row.add(column.get(index));
            }
            rows.add(row);
        }
        return ofRows(new Schema(fields), rows);
    }

    static Table ofRows(Schema schema, List<? extends List<? extends @Nullable Object>> rows) {
        Steps.requireDistinct(schema.names());
        List<Segment> segments = new ArrayList<>();
        for (int start = 0; start < rows.size(); start += Batch.MAX_ROWS) {
            List<? extends List<? extends @Nullable Object>> part =
                    rows.subList(start, Math.min(rows.size(), start + Batch.MAX_ROWS));
            segments.add(Segment.ofRows(
                    part.stream().map(row -> convert(row, schema)).toList(), schema));
        }
        return new Table(schema, segments);
    }

    private static List<@Nullable Object> convert(List<? extends @Nullable Object> row, Schema schema) {
        if (row.size() != schema.size()) {
            throw new ScanlabException(
                    "The row " + row + " has " + row.size() + " values for " + schema.size() + " columns.");
        }
        List<@Nullable Object> cells = new ArrayList<>(row.size());
        for (Object value : row) {
            cells.add(value == null ? null : convert(value, schema.field(cells.size())));
        }
        return cells;
    }

    private static Object convert(Object value, Field field) {
        Literal given = literal(value);
        Object normal = requireNonNull(given.value());
        if (given.type().equals(field.type())) {
            return normal;
        }
        Object converted = CommonType.of(given.type(), field.type()).isPresent()
                ? ValueCasts.castOrNull(normal, field.type())
                : null;
        boolean needsZone =
                (given.type().kind() == Kind.INSTANT) != (field.type().kind() == Kind.INSTANT);
        if (converted == null || needsZone || !normal.equals(ValueCasts.castOrNull(converted, given.type()))) {
            throw new TypeMismatchException("The column \"" + field.name() + "\" is " + field.type()
                    + " and cannot hold the " + given.type() + " " + given + " exactly.");
        }
        return converted;
    }

    private static Literal literal(@Nullable Object value) {
        return value instanceof ByteBuffer ? new Literal(value, DataType.BYTES) : Literal.of(value);
    }
}

package scanlab.engine.column;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some consecutive rows of a table, stored by column. Immutable. A table in memory is a list of segments. */
public record Segment(int rows, List<Column> columns) {
    public Segment {
        columns = List.copyOf(columns);
    }

    /** Copies a batch, which its owner is about to overwrite. */
    public static Segment copyOf(Batch batch, Schema schema) {
        Column[] columns = new Column[schema.size()];
        for (int index = 0; index < columns.length; index++) {
            columns[index] =
                    Column.copyOf(batch.column(index), schema.field(index).type());
        }
        return new Segment(batch.rows(), List.of(columns));
    }

    /** Stores rows of Java objects; see {@link JavaValues}. */
    public static Segment ofRows(List<? extends List<? extends @Nullable Object>> rows, Schema schema) {
        List<Values> columns = new ArrayList<>();
        for (Field field : schema.fields()) {
            List<@Nullable Object> cells = new ArrayList<>(rows.size());
            rows.forEach(row -> cells.add(row.get(columns.size())));
            columns.add(JavaValues.toValues(cells, field.type()));
        }
        return copyOf(Batch.of(rows.size(), columns), schema);
    }

    /** The {@code count} rows that start at {@code from}. */
    public Segment slice(int from, int count, Schema schema) {
        if (count == rows) {
            return this;
        }
        Selection wanted = Selection.all(count);
        List<Values> values =
                columns.stream().map(column -> column.read(from, wanted, null)).toList();
        return copyOf(Batch.of(count, values), schema);
    }

    /** Reads every row into {@code batch}, reusing its columns, and returns it. */
    public Batch readInto(Batch batch) {
        Selection all = Selection.all(rows);
        for (int index = 0; index < columns.size(); index++) {
            batch.setColumn(index, columns.get(index).read(0, all, batch.column(index)));
        }
        batch.setRows(rows);
        return batch;
    }

    /** Every row as Java objects; see {@link JavaValues}. */
    public List<List<@Nullable Object>> toRows(Schema schema) {
        Batch batch = readInto(new Batch(columns.size()));
        List<List<@Nullable Object>> result = new ArrayList<>(rows);
        for (int row = 0; row < rows; row++) {
            List<@Nullable Object> cells = new ArrayList<>(columns.size());
            for (int index = 0; index < columns.size(); index++) {
                cells.add(batch.column(index).get(row, schema.field(index).type()));
            }
            result.add(cells);
        }
        return result;
    }

    /** Bytes of heap that the columns hold, less their dictionaries. */
    public long heapBytes() {
        return columns.stream().mapToLong(Column::heapBytes).sum();
    }
}

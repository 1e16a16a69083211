package scanlab.engine.tools.verify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.column.ValueText;
import scanlab.engine.format.infer.Sighting;
import scanlab.engine.source.RowCursor;
import scanlab.engine.source.Source;

/** Reads two tables side by side, to find where some columns first differ. Digests say that they do, but not where. */
final class FirstDifferences {
    /** @param row counted from 1, without any header */
    public record Difference(long row, String first, String second) {}

    private FirstDifferences() {}

    /** For each of the columns, its first difference in the rows that both tables have, if there is one. */
    public static Map<String, Difference> find(Source first, Source second, List<String> columns) {
        Map<String, Difference> found = new LinkedHashMap<>();
        try (Rows left = new Rows(first, second, columns);
                Rows right = new Rows(second, first, columns)) {
            for (long row = 1; found.size() < columns.size() && left.next() && right.next(); row++) {
                for (int column = 0; column < columns.size(); column++) {
                    if (left.hash(column) != right.hash(column) && !found.containsKey(columns.get(column))) {
                        found.put(columns.get(column), new Difference(row, left.show(column), right.show(column)));
                    }
                }
            }
        }
        return found;
    }

    /** One table, a row at a time. */
    private static final class Rows implements AutoCloseable {
        private final Schema schema;
        private final List<ValueHasher> hashers = new ArrayList<>();
        private final RowCursor cursor;
        private final long[][] hashes;

        Rows(Source source, Source other, List<String> columns) {
            schema = source.schema().select(columns);
            for (Field field : schema.fields()) {
                hashers.add(new ValueHasher(
                        field.type(), other.schema().field(field.name()).type()));
            }
            cursor = new RowCursor(
                    source, columns.stream().map(source.schema()::indexOf).toList());
            hashes = new long[columns.size()][];
        }

        boolean next() {
            boolean more = cursor.next();
            if (more && cursor.row() == 0) {
                Arrays.setAll(
                        hashes,
                        column -> hashers.get(column).hash(cursor.batch().column(column)));
            }
            return more;
        }

        long hash(int column) {
            return hashes[column][cursor.row()];
        }

        String show(int column) {
            Object value = cursor.batch()
                    .column(column)
                    .get(cursor.row(), schema.field(column).type());
            if (value instanceof String text) {
                return new Sighting(0, text).quoted();
            }
            return value == null ? "NULL" : ValueText.of(value);
        }

        @Override
        public void close() {
            cursor.close();
        }
    }
}

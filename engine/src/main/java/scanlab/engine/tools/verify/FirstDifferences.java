package scanlab.engine.tools.verify;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Selection;
import scanlab.engine.column.ValueText;
import scanlab.engine.format.infer.Sighting;
import scanlab.engine.source.Scan;
import scanlab.engine.source.ScanCounters;
import scanlab.engine.source.ScanCursor;
import scanlab.engine.source.ScanRequest;
import scanlab.engine.source.Source;

/** Reads two tables side by side, to find where some columns first differ. Digests say that they do, but not where. */
public final class FirstDifferences {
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
        private final List<Integer> positions;
        private final List<ValueHasher> hashers = new ArrayList<>();
        private final Scan scan;
        private final ScanCursor cursor;
        private final Batch batch;
        private final long[][] hashes;
        private boolean inPiece;
        private int row = -1;

        Rows(Source source, Source other, List<String> columns) {
            schema = source.schema().select(columns);
            positions = columns.stream().map(source.schema()::indexOf).toList();
            for (Field field : schema.fields()) {
                hashers.add(new ValueHasher(
                        field.type(), other.schema().field(field.name()).type()));
            }
            List<Integer> ascending = positions.stream().sorted().toList();
            scan = source.open(new ScanRequest(ascending, null, Batch.MAX_ROWS, 1, new ScanCounters()));
            cursor = scan.newCursor();
            batch = new Batch(columns.size());
            hashes = new long[columns.size()][];
        }

        boolean next() {
            row++;
            while (row >= batch.rows()) {
                if (!inPiece && cursor.nextPiece() == ScanCursor.END) {
                    return false;
                }
                batch.setRows(cursor.nextBatch());
                inPiece = batch.rows() > 0;
                row = 0;
                for (int column = 0; inPiece && column < hashes.length; column++) {
                    batch.setColumn(column, cursor.read(positions.get(column), Selection.all(batch.rows())));
                    hashes[column] = hashers.get(column).hash(batch.column(column));
                }
            }
            return true;
        }

        long hash(int column) {
            return hashes[column][row];
        }

        String show(int column) {
            Object value = batch.column(column).get(row, schema.field(column).type());
            if (value instanceof String text) {
                return new Sighting(row, text).quoted();
            }
            return value == null ? "NULL" : ValueText.of(value);
        }

        @Override
        public void close() {
            scan.close();
        }
    }
}

package scanlab.benchmarks.contenders.shared;

import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Selection;
import scanlab.engine.source.Scan;
import scanlab.engine.source.ScanCounters;
import scanlab.engine.source.ScanCursor;
import scanlab.engine.source.ScanRequest;
import scanlab.engine.source.Source;

/**
 * A file's rows in order, as the engine's scan reads them. It loads tables for contenders that start from memory, and is
 * what a library's own reading is held against. A row is as wide as the schema, with null in each column not asked for.
 */
public final class ScannedRows implements Iterator<@Nullable Object[]>, AutoCloseable {
    private final Schema schema;
    private final List<Integer> columns;
    private final Scan scan;
    private final ScanCursor cursor;
    private final Batch batch;
    private boolean inPiece;
    private int row;

    public ScannedRows(Source source, List<Integer> columns) {
        this.schema = source.schema();
        this.columns = columns;
        this.scan = source.open(new ScanRequest(columns, null, Batch.MAX_ROWS, 1, new ScanCounters()));
        this.cursor = scan.newCursor();
        this.batch = new Batch(schema.size());
    }

    /** The same rows as a stream. Closing it closes the file. */
    public static Stream<@Nullable Object[]> stream(Source source, List<Integer> columns) {
        ScannedRows rows = new ScannedRows(source, columns);
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(rows, Spliterator.ORDERED), false)
                .onClose(rows::close);
    }

    @Override
    public boolean hasNext() {
        while (row == batch.rows()) {
            if (!inPiece && cursor.nextPiece() == ScanCursor.END) {
                return false;
            }
            row = 0;
            batch.setRows(cursor.nextBatch());
            inPiece = batch.rows() > 0;
            if (inPiece) {
                Selection all = Selection.all(batch.rows());
                columns.forEach(column -> batch.setColumn(column, cursor.read(column, all)));
            }
        }
        return true;
    }

    @Override
    public @Nullable Object[] next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        @Nullable Object[] cells = new Object[schema.size()];
        for (int column : columns) {
            cells[column] = batch.column(column).get(row, schema.field(column).type());
        }
        row++;
        return cells;
    }

    @Override
    public void close() {
        scan.close();
    }
}

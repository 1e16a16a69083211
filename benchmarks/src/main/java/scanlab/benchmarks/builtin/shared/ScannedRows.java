package scanlab.benchmarks.builtin.shared;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.source.RowCursor;
import scanlab.engine.source.Source;

/**
 * A file's rows in order, as the engine's scan reads them. It loads tables for contenders that start from memory, and is
 * what a library's own reading is held against. A row is as wide as the schema, with null in each column not asked for.
 */
public final class ScannedRows {
    private ScannedRows() {}

    /** Closing the stream closes the file. */
    public static Stream<@Nullable Object[]> stream(Source source, List<Integer> columns) {
        List<DataType> types = source.schema().types();
        RowCursor rows = new RowCursor(source, columns);
        return Stream.generate(rows::next)
                .takeWhile(more -> more)
                .map(more -> {
                    @Nullable Object[] cells = new Object[types.size()];
                    for (int index = 0; index < columns.size(); index++) {
                        cells[columns.get(index)] =
                                rows.batch().column(index).get(rows.row(), types.get(columns.get(index)));
                    }
                    return cells;
                })
                .onClose(rows::close);
    }
}

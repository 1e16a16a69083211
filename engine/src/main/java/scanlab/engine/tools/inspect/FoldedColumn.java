package scanlab.engine.tools.inspect;

import static scanlab.engine.api.Scanlab.col;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.LongAdder;
import scanlab.engine.api.LazyTable;
import scanlab.engine.api.Settings;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Selection;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.source.Scan;
import scanlab.engine.source.ScanCursor;
import scanlab.engine.source.ScanRequest;
import scanlab.engine.source.Source;
import scanlab.engine.tools.LookalikeKeys;
import scanlab.engine.tools.SettledFiles;

/**
 * One text column beside its {@linkplain LookalikeKeys#fold folded form}, as a table. Grouping that by the folded form
 * finds lookalikes among any number of values, because the engine spills.
 */
record FoldedColumn(Source source, int column) implements Source {
    private static final int FOLDED = 1;
    private static final int EXAMPLES = 3;

    Optional<String> noteOnLookalikes(Settings settings) {
        LazyTable alike = SettledFiles.scan(this, settings)
                .groupBy("folded")
                .agg(col("text").min().as("least"), col("text").max().as("greatest"))
                .filter(col("least").ne(col("greatest")))
                .sort("folded")
                .select("least", "greatest");
        Schema pair = alike.schema();
        List<Set<String>> first = new ArrayList<>();
        LongAdder count = new LongAdder();
        alike.stream(segment -> {
            count.add(segment.rows());
            if (first.size() < EXAMPLES) {
                segment.toRows(pair)
                        .forEach(row -> first.add(
                                new TreeSet<>(row.stream().map(String::valueOf).toList())));
            }
        });
        return LookalikeKeys.noteOn(source.schema().field(column).name(), first, count.sum());
    }

    @Override
    public String describe() {
        return source.describe();
    }

    @Override
    public Schema schema() {
        return Schema.of(new Field("text", DataType.TEXT), new Field("folded", DataType.TEXT));
    }

    @Override
    public Scan open(ScanRequest request) {
        Scan scan = source.open(
                new ScanRequest(List.of(column), null, request.batchRows(), request.threads(), request.counters()));
        return new Scan() {
            @Override
            public ScanCursor newCursor() {
                return new Cursor(scan.newCursor(), column);
            }

            @Override
            public void close() {
                scan.close();
            }
        };
    }

    private static final class Cursor implements ScanCursor {
        private final ScanCursor file;
        private final int column;
        private Values all = new TextValues();
        private final TextValues[] read = {new TextValues(), new TextValues()};
        private final TextValues decoded = new TextValues();
        private final TextValues folded = new TextValues();

        Cursor(ScanCursor file, int column) {
            this.file = file;
            this.column = column;
        }

        @Override
        public int nextPiece() {
            return file.nextPiece();
        }

        @Override
        public int nextBatch() {
            int rows = file.nextBatch();
            if (rows > 0) {
                all = TextValues.plain(file.read(column, Selection.all(rows)), decoded);
            }
            return rows;
        }

        @Override
        public Values read(int wanted, Selection rows) {
            TextValues text = (TextValues) all.gather(rows.rows(), rows.count(), read[wanted]);
            if (wanted != FOLDED) {
                return text;
            }
            folded.reset(text.size());
            for (int row = 0; row < text.size(); row++) {
                folded.set(row, LookalikeKeys.fold(text.string(row)));
            }
            return folded;
        }
    }
}

package scanlab.cli.files;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.answer.RowSink;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;

/** Gathers a contender's rows into the segments that writers take. */
final class RowBatcher implements RowSink {
    /** Few enough that rows with very long texts still fit a small heap. */
    private static final int SEGMENT_ROWS = 1024;

    private final Schema schema;
    private final Consumer<Segment> segments;
    private final List<List<@Nullable Object>> waiting = new ArrayList<>();

    RowBatcher(Schema schema, Consumer<Segment> segments) {
        this.schema = schema;
        this.segments = segments;
    }

    @Override
    public void start(List<String> columns) {}

    @Override
    public void row(List<@Nullable Object> cells) {
        waiting.add(cells);
        if (waiting.size() == SEGMENT_ROWS) {
            flush();
        }
    }

    void flush() {
        if (!waiting.isEmpty()) {
            segments.accept(Segment.ofRows(waiting, schema));
            waiting.clear();
        }
    }
}

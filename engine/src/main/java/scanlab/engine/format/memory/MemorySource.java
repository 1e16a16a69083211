package scanlab.engine.format.memory;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;
import scanlab.engine.source.Scan;
import scanlab.engine.source.ScanCursor;
import scanlab.engine.source.ScanRequest;
import scanlab.engine.source.Source;

/** Stored segments as a source. Each segment is one piece. */
public record MemorySource(Schema schema, List<Segment> segments) implements Source {
    public MemorySource {
        segments = List.copyOf(segments);
    }

    public long rows() {
        return segments.stream().mapToLong(Segment::rows).sum();
    }

    @Override
    public String describe() {
        return "memory (" + rows() + " rows)";
    }

    @Override
    public Scan open(ScanRequest request) {
        AtomicInteger nextSegment = new AtomicInteger();
        return new Scan() {
            @Override
            public ScanCursor newCursor() {
                return new Cursor(nextSegment, segments, new Batch(schema.size()), request.batchRows());
            }

            @Override
            public void close() {}
        };
    }

    private static final class Cursor implements ScanCursor {
        private final AtomicInteger nextSegment;
        private final List<Segment> segments;
        private final Batch reused;
        private final int batchRows;
        private Segment segment = new Segment(0, List.of());
        private int batchStart;
        private int batchEnd;

        Cursor(AtomicInteger nextSegment, List<Segment> segments, Batch reused, int batchRows) {
            this.nextSegment = nextSegment;
            this.segments = segments;
            this.reused = reused;
            this.batchRows = batchRows;
        }

        @Override
        public int nextPiece() {
            int piece = nextSegment.getAndIncrement();
            if (piece >= segments.size()) {
                return END;
            }
            segment = segments.get(piece);
            batchEnd = 0;
            return piece;
        }

        @Override
        public int nextBatch() {
            batchStart = batchEnd;
            batchEnd = Math.min(segment.rows(), batchStart + batchRows);
            return batchEnd - batchStart;
        }

        @Override
        public Values read(int column, Selection rows) {
            reused.setColumn(column, segment.columns().get(column).read(batchStart, rows, reused.column(column)));
            return reused.column(column);
        }
    }
}

package scanlab.engine.api;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;

/** Cuts a stream of segments into tables of one size, and holds no more than one of them. */
final class Chunker implements Consumer<Segment> {
    private final Schema schema;
    private final int chunkRows;
    private final Consumer<Table> out;
    private final List<Segment> held = new ArrayList<>();
    private int heldRows;
    private boolean hasSent;

    Chunker(Schema schema, int chunkRows, Consumer<Table> out) {
        this.schema = schema;
        this.chunkRows = chunkRows;
        this.out = out;
    }

    @Override
    public void accept(Segment segment) {
        for (int from = 0; from < segment.rows(); ) {
            int rows = Math.min(segment.rows() - from, chunkRows - heldRows);
            held.add(segment.slice(from, rows, schema));
            heldRows += rows;
            from += rows;
            if (heldRows == chunkRows) {
                send();
            }
        }
    }

    /** Sends the rows that are left. If there were none at all, an empty table still tells the columns. */
    void finish() {
        if (heldRows > 0 || !hasSent) {
            send();
        }
    }

    private void send() {
        Table chunk = new Table(schema, List.copyOf(held));
        held.clear();
        heldRows = 0;
        hasSent = true;
        out.accept(chunk);
    }
}

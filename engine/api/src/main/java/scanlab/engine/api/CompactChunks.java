package scanlab.engine.api;

import java.util.ArrayList;
import java.util.List;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.expr.CommonType;

/** A table that is made small a chunk at a time, as it arrives. Each chunk has its own widths and dictionaries. */
final class CompactChunks {
    /** Short enough that one wide chunk does not show in the peak, long enough that a dictionary for each pays. */
    static final int CHUNK_ROWS = 1 << 16;

    private final List<Field> fields = new ArrayList<>();
    private final List<Segment> segments = new ArrayList<>();

    void add(Table chunk) {
        Table small = chunk.compact();
        segments.addAll(small.segments());
        if (fields.isEmpty()) {
            fields.addAll(small.schema().fields());
        }
        // A column's type must hold the values of every chunk. Those stored in fewer bytes stay as they are.
        fields.replaceAll(field -> field.withType(
                CommonType.of(field.type(), small.schema().field(field.name()).type())
                        .orElseThrow()));
    }

    Table toTable() {
        return new Table(new Schema(fields), segments);
    }
}

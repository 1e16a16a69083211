package scanlab.engine.exec.sort;

import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.exec.spill.BatchCodec;
import scanlab.engine.exec.spill.SpillFile;

/** A stretch of rows in sorted order: as stored segments while they fit the budget, and else as blocks of a spill file. */
final class SortedRun {
    private final Schema schema;
    private final @Nullable SpillFile file;
    private final Queue<Segment> segments = new ArrayDeque<>();
    private final Queue<SpillFile.Block> blocks = new ArrayDeque<>();
    private long rows;
    private long heapBytes;
    private int longestBlock;

    /** @param file where to write the rows; null to keep them in memory */
    SortedRun(Schema schema, @Nullable SpillFile file) {
        this.schema = schema;
        this.file = file;
    }

    void add(Batch batch, BatchCodec codec) {
        rows += batch.rows();
        if (file == null) {
            Segment segment = Segment.copyOf(batch, schema);
            segments.add(segment);
            heapBytes += segment.heapBytes();
        } else {
            SpillFile.Block block = file.write(batch, codec);
            blocks.add(block);
            longestBlock = Math.max(longestBlock, block.length());
        }
    }

    /** Takes the next batch, or gives null at the end. A run is read once, and lets go of what it has handed out. */
    @Nullable
    Batch take(BatchCodec codec, Batch reuse) {
        if (file == null) {
            return segments.isEmpty() ? null : segments.remove().readInto(reuse);
        }
        return blocks.isEmpty() ? null : file.read(blocks.remove(), codec);
    }

    long rows() {
        return rows;
    }

    long heapBytes() {
        return heapBytes;
    }

    int longestBlock() {
        return longestBlock;
    }
}

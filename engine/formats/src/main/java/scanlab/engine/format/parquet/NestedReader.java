package scanlab.engine.format.parquet;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.RowGroup;
import scanlab.engine.column.Batch;
import scanlab.engine.column.CodedValues;
import scanlab.engine.column.Selection;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.format.parquet.decode.ChunkReader;
import scanlab.engine.format.parquet.decode.FlatReader;
import scanlab.engine.format.parquet.footer.StoredColumn;
import scanlab.engine.format.parquet.page.ChunkPages;
import scanlab.engine.format.parquet.page.DamageException;
import scanlab.engine.source.ScanCounters;

/** Reads a leaf of a nested column as {@link NestedRecords}. A row starts at each entry whose repetition level is 0. */
final class NestedReader implements ChunkReader {
    /** A row may hold thousands of items, so a batch is cut to about this size. */
    private static final long BATCH_BYTES = 1 << 20;

    private final StoredColumn column;
    private final FlatReader entries;
    private final int[] depthOfLevel;

    private final TextValues decoded = new TextValues();
    private final TextValues batch = new TextValues();
    private ByteBuffer record = ByteBuffer.allocate(0);

    private long chunkRows;
    private long chunkEntries;
    private long batchRows;
    private long nextRow;

    // Entries are decoded a window at a time, and a row may run from one window, or page, into the next.
    private Values window = decoded;
    private int[] repetitionLevels = new int[0];
    private int[] definitionLevels = new int[0];
    private long windowStart;
    private int windowSize;
    private int inWindow;

    NestedReader(StoredColumn column, ChunkPages pages, ScanCounters counters) {
        this.column = column;
        depthOfLevel = IntStream.rangeClosed(0, column.node().definitionLevel())
                .map(column.node().definitionLevels()::lastIndexOf)
                .toArray();
        entries = new FlatReader(
                column.as(StoredTable.typeOf(column.physical(), column.meaning()), column.meaning()), pages, counters);
    }

    @Override
    public void start(RowGroup group) {
        ColumnMetaData chunk = column.chunkIn(group);
        entries.start(group);
        chunkRows = group.num_rows;
        chunkEntries = chunk.num_values;
        long rowBytes = (chunk.total_uncompressed_size + chunkEntries * Long.BYTES) / Math.max(1, chunkRows);
        batchRows = Math.max(1, BATCH_BYTES / Math.max(1, rowBytes));
        nextRow = 0;
        windowStart = 0;
        windowSize = 0;
        inWindow = 0;
    }

    @Override
    public long moveTo(long row) {
        return row + batchRows;
    }

    @Override
    public Values read(long firstRow, int rows, Selection wanted) {
        if (nextRow <= firstRow) {
            // About a batch's worth: a table of thousands of leaves has short batches, and no room for long windows.
            int entriesWanted = (int) Math.min(Batch.MAX_ROWS, rows * (chunkEntries / chunkRows));
            if (repetitionLevels.length < entriesWanted) {
                repetitionLevels = Arrays.copyOf(repetitionLevels, entriesWanted);
                definitionLevels = Arrays.copyOf(definitionLevels, entriesWanted);
            }
            while (nextRow < firstRow) {
                readRecord();
            }
            batch.reset(rows);
            for (int row = 0; row < rows; row++) {
                readRecord();
                batch.set(row, record.array(), 0, record.position());
            }
        }
        return wanted.count() == rows ? batch : batch.gather(wanted.rows(), wanted.count(), null);
    }

    private void readRecord() {
        DamageException.check(
                hasEntry() && repetitionLevels[inWindow] == 0, "its pages have fewer rows than the row group");
        record.clear();
        do {
            int repetition = repetitionLevels[inWindow];
            int definition = definitionLevels[inWindow];
            DamageException.check(
                    repetition <= column.node().repetitionLevel()
                            && definition <= column.node().definitionLevel(),
                    "a level is too high for its column");
            record = NestedRecords.append(record, repetition, depthOfLevel[definition], window, inWindow++);
        } while (hasEntry() && repetitionLevels[inWindow] > 0);
        nextRow++;
        DamageException.check(nextRow < chunkRows || !hasEntry(), "its pages have more rows than the row group");
    }

    private boolean hasEntry() {
        if (inWindow == windowSize && windowStart + windowSize < chunkEntries) {
            windowStart += windowSize;
            windowSize = (int) Math.min(repetitionLevels.length, entries.moveTo(windowStart) - windowStart);
            inWindow = 0;
            Values values = entries.read(windowStart, windowSize, Selection.all(windowSize));
            window = values instanceof CodedValues ? TextValues.plain(values, decoded) : values;
            entries.readLevels(windowStart, windowSize, repetitionLevels, definitionLevels);
        }
        return inWindow < windowSize;
    }
}

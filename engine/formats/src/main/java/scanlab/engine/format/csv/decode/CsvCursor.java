package scanlab.engine.format.csv.decode;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.csv.CsvDescription;
import scanlab.engine.format.csv.Quirk;
import scanlab.engine.format.csv.scan.BlockReader;
import scanlab.engine.format.csv.scan.CsvFile;
import scanlab.engine.source.ScanCursor;
import scanlab.engine.source.ScanRequest;

/** One worker's scan. Each block is a morsel. */
public final class CsvCursor implements ScanCursor {
    private final CsvFile file;
    private final BlockReader blocks;
    private final ScanRequest request;
    private final IntPredicate isFromSample;
    private final ColumnReader[] readers;

    /** Columns whose types no pass has proved. All their values are decoded, so that no filter can hide a misfit. */
    private final int[] checkedColumns;

    private final @Nullable Values[] checked;
    private final @Nullable Values[] selected;
    private final Selection allRows = new Selection();
    private int batchStart;
    private int batchEnd;

    public CsvCursor(
            CsvFile file,
            BlockReader blocks,
            CsvDescription description,
            IntPredicate isFromSample,
            ScanRequest request) {
        this.file = file;
        this.blocks = blocks;
        this.request = request;
        this.isFromSample = isFromSample;
        readers = new ColumnReader[description.columns().size()];
        checked = new Values[readers.length];
        selected = new Values[readers.length];
        for (int column : request.columns()) {
            readers[column] = ColumnReader.of(blocks.index(), description, column, isFromSample.test(column));
        }
        checkedColumns = request.columns().stream()
                .filter(column -> !description.isWhole())
                .filter(column -> !(readers[column] instanceof TextReader text) || text.canFail())
                .mapToInt(Integer::intValue)
                .toArray();
    }

    @Override
    public int nextMorsel() {
        int morsel = blocks.next();
        batchEnd = 0;
        if (morsel != END) {
            request.counters().addBytesRead(blocks.bytesConsumed());
            request.counters().addEmptyRowsSkipped(blocks.index().emptyRows());
            if (blocks.index().quirks().contains(Quirk.REPEATED_HEADER)) {
                request.counters()
                        .note("Left out rows that repeat the header. --skip-below 0 takes every row as data.");
            }
        }
        return morsel;
    }

    @Override
    public int nextBatch() {
        batchStart = batchEnd;
        batchEnd = Math.min(blocks.index().rows(), batchStart + request.batchRows());
        allRows.selectAll(batchEnd - batchStart);
        for (int column : checkedColumns) {
            checked[column] = decode(column, allRows);
        }
        return allRows.count();
    }

    @Override
    public Values read(int column, Selection rows) {
        Values all = checked[column];
        if (all == null) {
            return decode(column, rows);
        }
        if (rows.count() == all.size()) {
            return all;
        }
        Values some = all.gather(rows.rows(), rows.count(), selected[column]);
        selected[column] = some;
        return some;
    }

    private Values decode(int column, Selection rows) {
        try {
            return readers[column].read(batchStart, rows);
        } catch (Misfit misfit) {
            // A wrong type from a sample only makes the engine start again, so its line is not worth counting.
            throw isFromSample.test(column)
                    ? new ScanlabException(file.path() + ": " + misfit.reason)
                    : file.errorAt(misfit.position, misfit.reason);
        }
    }
}

package scanlab.engine.format.parquet;

import java.util.Optional;
import java.util.function.Supplier;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;
import scanlab.engine.column.WideValues;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.parquet.ParquetScan.Morsel;
import scanlab.engine.format.parquet.decode.ChunkReader;
import scanlab.engine.format.parquet.decode.FlatReader;
import scanlab.engine.format.parquet.footer.StoredColumn;
import scanlab.engine.format.parquet.page.ChunkPages;
import scanlab.engine.format.parquet.page.DamageException;
import scanlab.engine.format.parquet.page.OpenFile;
import scanlab.engine.source.ScanCursor;
import scanlab.engine.source.ScanRequest;

/** One worker's readers. A batch ends wherever a page of any column does, so no reader has to join two pages. */
final class ParquetCursor implements ScanCursor {
    /** Each column has buffers as long as a batch, so a table of thousands of columns gets short batches. */
    private static final int MOST_CELLS_IN_BATCH = 1 << 19;

    private final ParquetSource source;
    private final Supplier<Optional<Morsel>> morsels;
    private final int batchRows;
    private final int[] columns;
    /** By position in the schema, with gaps for the columns that the scan does not read. */
    private final ChunkReader[] readers;

    private int group = -1;
    private long batchStart;
    private long batchEnd;
    private long morselEnd;

    ParquetCursor(ParquetSource source, ScanRequest request, OpenFile file, Supplier<Optional<Morsel>> morsels) {
        this.source = source;
        this.morsels = morsels;
        batchRows = Math.min(
                request.batchRows(),
                Math.max(1, MOST_CELLS_IN_BATCH / Math.max(1, request.columns().size())));
        columns = request.columns().stream().mapToInt(Integer::intValue).toArray();
        readers = new ChunkReader[source.schema().size()];

        long largestWholePage = source.largestWholePage((long) request.threads() * columns.length);
        ChunkPages.Scratch scratch = new ChunkPages.Scratch();
        for (int column : columns) {
            StoredColumn stored = source.footer().columns().get(column);
            ChunkPages pages = new ChunkPages(file, scratch, largestWholePage);
            readers[column] = stored.inRecords()
                    ? new NestedReader(stored, pages, request.counters())
                    : new FlatReader(stored, pages, request.counters());
        }
    }

    @Override
    public int nextMorsel() {
        Morsel morsel = morsels.get().orElse(null);
        if (morsel == null) {
            return END;
        }
        if (morsel.group() != group) {
            group = morsel.group();
            for (int column : columns) {
                readers[column].start(source.footer().rowGroups().get(group));
            }
        }
        batchEnd = morsel.from();
        morselEnd = morsel.to();
        return morsel.number();
    }

    @Override
    public int nextBatch() {
        batchStart = batchEnd;
        if (batchStart == morselEnd) {
            return 0;
        }
        batchEnd = Math.min(morselEnd, batchStart + batchRows);
        for (int column : columns) {
            try {
                batchEnd = Math.min(batchEnd, readers[column].moveTo(batchStart));
            } catch (DamageException damage) {
                throw named(damage, column);
            }
        }
        return (int) (batchEnd - batchStart);
    }

    @Override
    public Values read(int column, Selection rows) {
        try {
            Values values = readers[column].read(batchStart, (int) (batchEnd - batchStart), rows);
            return values instanceof WideValues wide ? wide.narrowed() : values;
        } catch (DamageException damage) {
            throw named(damage, column);
        }
    }

    private ScanlabException named(DamageException damage, int column) {
        String name = source.schema().field(column).name();
        return damage.in(source.path(), "the column \"" + name + "\" of row group " + (group + 1));
    }
}

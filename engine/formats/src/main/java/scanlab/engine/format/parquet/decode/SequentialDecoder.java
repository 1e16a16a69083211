package scanlab.engine.format.parquet.decode;

import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;
import scanlab.engine.format.parquet.page.PageBytes;

/** An encoding in which a value can be found only by decoding those before it. */
abstract class SequentialDecoder implements ValueDecoder {
    private int decoded;
    private Values batch = new LongValues();
    private @Nullable Values picked;

    /** Prepares to give the page's values from the first on. */
    abstract void open(PageBytes page);

    /** The next values, which are good until the next call. */
    abstract Values next(int count);

    @Override
    public final void start(PageBytes page) {
        decoded = 0;
        open(page);
    }

    @Override
    public final Values read(int first, int count, Selection wanted) {
        while (decoded < first + count) {
            int part = decoded < first ? Math.min(first - decoded, Batch.MAX_ROWS) : count;
            batch = next(part);
            decoded += part;
        }
        if (wanted.count() == batch.size()) {
            return batch;
        }
        picked = batch.gather(wanted.rows(), wanted.count(), picked);
        return picked;
    }
}

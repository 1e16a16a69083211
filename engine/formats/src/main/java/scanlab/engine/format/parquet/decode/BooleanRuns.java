package scanlab.engine.format.parquet.decode;

import scanlab.engine.column.Batch;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;
import scanlab.engine.format.parquet.page.PageBytes;

/** Booleans in the RLE encoding: runs of one-bit numbers, after their length in bytes. */
final class BooleanRuns implements ValueDecoder {
    private final RunDecoder runs = new RunDecoder();
    private final int[] bits = new int[Batch.MAX_ROWS];
    private final LongValues booleans = new LongValues();

    @Override
    public void start(PageBytes page) {
        runs.start(page.slice(page.readInt()), 1);
    }

    @Override
    public Values read(int first, int count, Selection wanted) {
        runs.read(first, wanted, bits);
        long[] out = booleans.reset(wanted.count());
        for (int i = 0; i < wanted.count(); i++) {
            out[i] = bits[i];
        }
        return booleans;
    }
}

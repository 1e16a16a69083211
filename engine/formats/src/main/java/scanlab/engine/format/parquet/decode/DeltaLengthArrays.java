package scanlab.engine.format.parquet.decode;

import scanlab.engine.column.TextValues;
import scanlab.engine.format.parquet.page.PageBytes;

/** DELTA_LENGTH_BYTE_ARRAY: all the lengths, then all the bytes. The values point into the page. */
final class DeltaLengthArrays extends SequentialDecoder {
    private final DeltaIntegers lengths = new DeltaIntegers(true);
    private final TextValues ranges = new TextValues();
    private PageBytes page = PageBytes.EMPTY;

    @Override
    void open(PageBytes values) {
        lengths.openAndPass(values);
        page = values;
    }

    @Override
    TextValues next(int count) {
        long[] length = lengths.next(count).longs();
        ranges.resetOver(page.array(), count);
        int[] starts = ranges.starts();
        int[] ends = ranges.ends();
        for (int i = 0; i < count; i++) {
            starts[i] = page.take(length[i]);
            ends[i] = page.position();
        }
        return ranges;
    }
}

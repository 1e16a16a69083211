package scanlab.engine.format.parquet.decode;

import scanlab.engine.column.TextValues;
import scanlab.engine.format.parquet.page.Bits;
import scanlab.engine.format.parquet.page.DamageException;
import scanlab.engine.format.parquet.page.PageBytes;

/** PLAIN text or bytes: each value follows its length. Nothing is copied; the values point into the page. */
public final class PlainArrays extends SequentialDecoder {
    private final TextValues ranges = new TextValues();
    private PageBytes page = PageBytes.EMPTY;

    @Override
    void open(PageBytes values) {
        page = values;
    }

    @Override
    public TextValues next(int count) {
        page.require((long) count * Integer.BYTES);
        byte[] bytes = page.array();
        ranges.resetOver(bytes, count);
        int[] starts = ranges.starts();
        int[] ends = ranges.ends();
        int position = page.position();
        int end = position + page.remaining();
        for (int i = 0; i < count; i++) {
            int length = Bits.intAt(bytes, position);
            position += Integer.BYTES;
            DamageException.check(length >= 0 && length <= end - position, "a page ends before its values do");
            starts[i] = position;
            position += length;
            ends[i] = position;
        }
        page.take(position - page.position());
        return ranges;
    }
}

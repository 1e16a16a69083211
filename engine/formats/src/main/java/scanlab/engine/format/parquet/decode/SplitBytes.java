package scanlab.engine.format.parquet.decode;

import scanlab.engine.column.Selection;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.format.parquet.footer.StoredColumn;
import scanlab.engine.format.parquet.page.DamageException;
import scanlab.engine.format.parquet.page.PageBytes;

/** BYTE_STREAM_SPLIT: every value's first byte, then every value's second byte, and so on, which compresses better. */
final class SplitBytes implements ValueDecoder {
    private final int width;
    private final PlainFixed plain;
    private final Selection all = new Selection();
    private PageBytes page = PageBytes.EMPTY;
    private byte[] joined = new byte[0];

    SplitBytes(StoredColumn column) {
        width = column.width();
        plain = new PlainFixed(column);
    }

    @Override
    public void start(PageBytes values) {
        DamageException.check(values.remaining() % width == 0, "a page does not hold whole values");
        page = values;
    }

    @Override
    public Values read(int first, int count, Selection wanted) {
        page.require(((long) first + count) * width);
        if (joined.length < count * width + TextValues.PADDING) {
            joined = new byte[count * width + TextValues.PADDING];
        }
        int streamLength = page.remaining() / width;
        for (int stream = 0; stream < width; stream++) {
            join(page.position() + stream * streamLength + first, stream, wanted.rows(), wanted.count());
        }
        plain.start(new PageBytes(joined, 0, wanted.count() * width));
        return plain.read(0, wanted.count(), all.selectAll(wanted.count()));
    }

    private void join(int start, int stream, int[] rows, int count) {
        byte[] from = page.array();
        byte[] to = joined;
        for (int i = 0; i < count; i++) {
            to[i * width + stream] = from[start + rows[i]];
        }
    }
}

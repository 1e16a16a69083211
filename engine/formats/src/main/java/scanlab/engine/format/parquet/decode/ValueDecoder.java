package scanlab.engine.format.parquet.decode;

import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.Type;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;
import scanlab.engine.format.parquet.footer.StoredColumn;
import scanlab.engine.format.parquet.page.DamageException;
import scanlab.engine.format.parquet.page.PageBytes;

/**
 * Decodes the values of pages in one encoding, as they are stored: integers and booleans as {@code LongValues}, floats as
 * {@code DoubleValues}, and all the rest as {@code TextValues}. It knows nothing of nulls.
 */
interface ValueDecoder {
    /** A decoder for any encoding but a dictionary's codes. */
    static ValueDecoder of(Encoding encoding, StoredColumn column) {
        Type type = column.physical();
        boolean integers = type == Type.INT32 || type == Type.INT64;
        boolean arrays = type == Type.BYTE_ARRAY || type == Type.FIXED_LEN_BYTE_ARRAY;
        ValueDecoder decoder = switch (encoding) {
            case PLAIN -> type == Type.BYTE_ARRAY ? new PlainArrays() : new PlainFixed(column);
            case RLE -> type == Type.BOOLEAN ? new BooleanRuns() : null;
            case DELTA_BINARY_PACKED -> integers ? new DeltaIntegers(type == Type.INT32) : null;
            case DELTA_LENGTH_BYTE_ARRAY -> type == Type.BYTE_ARRAY ? new DeltaLengthArrays() : null;
            case DELTA_BYTE_ARRAY -> arrays ? new SharedPrefixArrays(column.width()) : null;
            case BYTE_STREAM_SPLIT -> column.width() > 0 ? new SplitBytes(column) : null;
            default -> null;
        };
        if (decoder == null) {
            throw new DamageException("a page of " + type + " claims the encoding " + encoding);
        }
        return decoder;
    }

    void start(PageBytes page);

    /**
     * Decodes the wanted values of one batch. The next call is for the same batch or a later one.
     *
     * @param first how many values the page holds before the batch
     * @param count how many values the batch has
     */
    Values read(int first, int count, Selection wanted);
}

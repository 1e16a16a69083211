package scanlab.engine.format.parquet;

import java.nio.ByteBuffer;
import java.util.List;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.ColumnOrder;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Type;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Selection;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.ValueOrder;
import scanlab.engine.column.Values;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.format.parquet.decode.PlainFixed;
import scanlab.engine.format.parquet.decode.ValueConverter;
import scanlab.engine.format.parquet.footer.Footer;
import scanlab.engine.format.parquet.footer.StoredColumn;
import scanlab.engine.format.parquet.footer.StoredColumn.Meaning;
import scanlab.engine.format.parquet.page.DamageException;
import scanlab.engine.format.parquet.page.PageBytes;
import scanlab.engine.source.ScanCounters;

/**
 * What a footer says about a chunk's values, less whatever cannot be trusted. Null means unknown.
 *
 * @param min a lower bound as a Java value. Text is a {@code ByteBuffer}, since it is ordered by its bytes.
 * @param maxIsCut whether the upper bound may be only the start of the greatest value
 * @param mayHoldNaN writers leave NaN out of the bounds, and few say whether there is one
 */
record ChunkStatistics(
        @Nullable Long nulls,
        @Nullable Object min,
        @Nullable Object max,
        boolean maxIsCut,
        boolean mayHoldNaN) {
    static final ChunkStatistics UNKNOWN = new ChunkStatistics(null, null, null, false, true);

    static ChunkStatistics of(Footer footer, StoredColumn column, ColumnMetaData chunk) {
        Statistics stored = chunk.statistics == null ? new Statistics() : chunk.statistics;
        Long nulls = null;
        if (!column.optional()) {
            nulls = 0L;
        } else if (stored.isSetNull_count() && stored.null_count >= 0 && stored.null_count <= chunk.num_values) {
            nulls = stored.null_count;
        }
        Object min = null;
        Object max = null;
        if (stored.min_value != null && stored.max_value != null && orderIsKnown(footer, column)) {
            min = decode(stored.min_value, column);
            max = decode(stored.max_value, column);
        } else if (stored.min != null && stored.max != null && isSignedNumber(column)) {
            // Writers filled this older pair by comparing everything as signed, even the bytes of text.
            min = decode(stored.min, column);
            max = decode(stored.max, column);
        }
        if (min == null || max == null || ValueOrder.compare(min, max) > 0) {
            return new ChunkStatistics(nulls, null, null, false, true);
        }
        boolean maxIsCut = max instanceof ByteBuffer && stored.isSetIs_max_value_exact() && !stored.is_max_value_exact;
        boolean mayHoldNaN = column.type().isFloatingPoint() && !(stored.isSetNan_count() && stored.nan_count == 0);
        return new ChunkStatistics(nulls, min, max, maxIsCut, mayHoldNaN);
    }

    private static boolean isSignedNumber(StoredColumn column) {
        return switch (column.physical()) {
            case BOOLEAN, FLOAT, DOUBLE -> true;
            case INT32, INT64 -> column.meaning() != Meaning.UNSIGNED_32 && column.meaning() != Meaning.UNSIGNED_64;
            default -> false;
        };
    }

    private static boolean orderIsKnown(Footer footer, StoredColumn column) {
        List<ColumnOrder> orders = footer.metadata().column_orders;
        if (orders == null || column.leaf() >= orders.size()) {
            return isSignedNumber(column);
        }
        // Before it took Arrow's name, the C++ library put decimals that are stored as bytes in a wrong order.
        boolean misordered = column.meaning() == Meaning.DECIMAL_BYTES
                && String.valueOf(footer.metadata().created_by).startsWith("parquet-cpp version");
        return orders.get(column.leaf()).isSet() && column.physical() != Type.INT96 && !misordered;
    }

    /** A bound is stored like a PLAIN value, but text has no length before it. */
    private static @Nullable Object decode(ByteBuffer bound, StoredColumn column) {
        int length = bound.remaining();
        byte[] bytes = new byte[length + TextValues.PADDING];
        bound.get(bound.position(), bytes, 0, length);
        boolean isText = column.type().isTextOrBytes();
        if (column.physical() != Type.BYTE_ARRAY && length != Math.max(column.width(), 1)) {
            return null;
        }
        Values stored;
        if (column.physical() == Type.BYTE_ARRAY) {
            TextValues text = new TextValues();
            text.reset(1);
            text.set(0, bytes, 0, length);
            stored = text;
        } else {
            PlainFixed plain = new PlainFixed(column);
            plain.start(new PageBytes(bytes, 0, length));
            stored = plain.read(0, 1, Selection.all(1));
        }
        try {
            Values converted = new ValueConverter(column, new ScanCounters()).apply(stored);
            Object value = converted.get(0, isText ? DataType.BYTES : column.type());
            return value instanceof Number number && Double.isNaN(number.doubleValue()) ? null : value;
        } catch (DamageException | UnsupportedException unreadableValue) {
            return null;
        }
    }
}

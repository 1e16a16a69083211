package scanlab.engine.format.parquet.write;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.MessageType;
import scanlab.engine.column.CodedValues;
import scanlab.engine.column.DataType;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Segment;
import scanlab.engine.column.Selection;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.column.WideValues;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.parquet.Codec;
import scanlab.engine.format.parquet.Codecs;

/** Encodes and compresses the rows of one row group into pages in memory, a column at a time. */
final class RowGroupEncoder {
    /** Rows {@code offset} to {@code offset + rows - 1} of a segment. */
    record Slice(Segment segment, int offset, int rows) {}

    record Encoded(ColumnChunkPageWriteStore pages, long rows) {}

    /** Definition levels of an optional column. */
    private static final int NULL = 0;

    private static final int PRESENT = 1;
    private static final BigInteger WIDE_LIMIT = BigInteger.TEN.pow(DataType.WIDE_DIGITS);

    private final MessageType columns;
    private final Codec codec;

    RowGroupEncoder(MessageType columns, Codec codec) {
        this.columns = columns;
        this.codec = codec;
    }

    static ParquetProperties properties() {
        return ParquetProperties.builder()
                .withSizeStatisticsEnabled(false)
                .withPageWriteChecksumEnabled(true)
                .withStatisticsTruncateLength(256)
                .build();
    }

    Encoded encode(List<Slice> slices) {
        ParquetProperties properties = properties();
        ColumnChunkPageWriteStore pages = new ColumnChunkPageWriteStore(
                new Codecs().getCompressor(codec.parquetName()),
                columns,
                HeapByteBufferAllocator.getInstance(),
                properties.getColumnIndexTruncateLength(),
                properties.getPageWriteChecksumEnabled());
        for (int index = 0; index < columns.getFieldCount(); index++) {
            // A store for each column: its pages end where it needs them to, and one dictionary is alive at a time.
            MessageType alone = new MessageType(columns.getName(), columns.getType(index));
            try (ColumnWriteStore store = properties.newColumnWriteStore(alone, pages)) {
                encodeColumn(slices, index, alone.getColumns().get(0), store);
                store.flush();
            }
        }
        return new Encoded(pages, slices.stream().mapToLong(Slice::rows).sum());
    }

    private static void encodeColumn(List<Slice> slices, int index, ColumnDescriptor column, ColumnWriteStore store) {
        ColumnWriter writer = store.getColumnWriter(column);
        Values values = null;
        for (Slice slice : slices) {
            values = slice.segment().columns().get(index).read(slice.offset(), Selection.all(slice.rows()), values);
            for (int row = 0; row < slice.rows(); row++) {
                if (values.isNull(row)) {
                    writer.writeNull(0, NULL);
                } else {
                    writeValue(values, row, column, writer);
                }
                store.endRecord();
            }
        }
    }

    private static void writeValue(Values values, int row, ColumnDescriptor column, ColumnWriter writer) {
        switch (column.getPrimitiveType().getPrimitiveTypeName()) {
            case BOOLEAN -> writer.write(((LongValues) values).longs()[row] != 0, 0, PRESENT);
            case INT32 -> writer.write(Math.toIntExact(((LongValues) values).longs()[row]), 0, PRESENT);
            case INT64 -> writer.write(((LongValues) values).longs()[row], 0, PRESENT);
            case DOUBLE -> writer.write(((DoubleValues) values).doubles()[row], 0, PRESENT);
            case BINARY -> writer.write(text(values, row), 0, PRESENT);
            default -> writer.write(wide(WideValues.unscaled(values, row), column), 0, PRESENT);
        }
    }

    private static Binary text(Values values, int row) {
        if (values instanceof CodedValues coded) {
            return text(coded.dictionary(), coded.codes()[row]);
        }
        TextValues text = (TextValues) values;
        // "Reused" makes the library copy what it keeps. Statistics last until the footer, and must not pin a segment.
        return Binary.fromReusedByteArray(text.bytes(), text.starts()[row], text.ends()[row] - text.starts()[row]);
    }

    private static Binary wide(BigInteger unscaled, ColumnDescriptor column) {
        if (unscaled.abs().compareTo(WIDE_LIMIT) >= 0) {
            throw new ScanlabException("The value " + unscaled + " of column \"" + column.getPath()[0]
                    + "\" has more than " + DataType.WIDE_DIGITS + " digits, too many for Parquet. Write CSV or JSON.");
        }
        return Binary.fromConstantByteArray(ByteBuffer.allocate(ParquetTypes.WIDE_BYTES)
                .putLong(unscaled.shiftRight(Long.SIZE).longValue())
                .putLong(unscaled.longValue())
                .array());
    }
}

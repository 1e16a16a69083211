package scanlab.engine.format.parquet;

import java.nio.ByteBuffer;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.io.api.Binary;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;

/**
 * All that one row has in one leaf of a struct, a list or a map, packed into one value so that a copy can move it like any
 * other. A record is a series of entries, one for each item: its repetition level, its depth and, if it is there,
 * its value. The depth is how many nodes of the leaf's path are present. Unlike a definition level, it is the same whether
 * or not a writer calls those nodes optional. A number takes eight bytes, and a byte array follows its length.
 */
public final class NestedRecords {
    private static final int LEVEL_BYTES = 2;

    private NestedRecords() {}

    /** Writes an entry into a buffer, or into a larger one if it lacks room, and returns the buffer. */
    static ByteBuffer append(ByteBuffer records, int repetitionLevel, int depth, Values values, int row) {
        int most = LEVEL_BYTES + Long.BYTES + (values instanceof TextValues text ? text.length(row) : 0);
        ByteBuffer out = records.remaining() >= most
                ? records
                : ByteBuffer.allocate(2 * records.position() + most).put(records.flip());
        out.put((byte) repetitionLevel).put((byte) depth);
        if (values.isNull(row)) {
            return out;
        }
        if (values instanceof TextValues text) {
            return out.putInt(text.length(row)).put(text.bytes(), text.starts()[row], text.length(row));
        }
        return values instanceof LongValues longs
                ? out.putLong(longs.longs()[row])
                : out.putDouble(((DoubleValues) values).doubles()[row]);
    }

    /**
     * Hands one record's entries to parquet-java.
     *
     * @param definitionLevels by depth
     */
    public static void write(ByteBuffer record, ColumnDescriptor leaf, int[] definitionLevels, ColumnWriter writer) {
        while (record.hasRemaining()) {
            int repetition = record.get();
            int definition = definitionLevels[record.get()];
            if (definition != leaf.getMaxDefinitionLevel()) {
                writer.writeNull(repetition, definition);
                continue;
            }
            switch (leaf.getPrimitiveType().getPrimitiveTypeName()) {
                case BOOLEAN -> writer.write(record.getLong() != 0, repetition, definition);
                case INT32 -> writer.write((int) record.getLong(), repetition, definition);
                case INT64 -> writer.write(record.getLong(), repetition, definition);
                case FLOAT -> writer.write((float) record.getDouble(), repetition, definition);
                case DOUBLE -> writer.write(record.getDouble(), repetition, definition);
                case BINARY, FIXED_LEN_BYTE_ARRAY, INT96 -> {
                    int length = record.getInt();
                    writer.write(
                            Binary.fromReusedByteArray(
                                    record.array(), record.arrayOffset() + record.position(), length),
                            repetition,
                            definition);
                    record.position(record.position() + length);
                }
            }
        }
    }
}

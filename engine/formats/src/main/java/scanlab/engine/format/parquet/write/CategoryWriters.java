package scanlab.engine.format.parquet.write;

import java.nio.ByteBuffer;
import java.util.List;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.column.values.dictionary.DictionaryValuesWriter.PlainBinaryDictionaryValuesWriter;
import org.apache.parquet.column.values.factory.ValuesWriterFactory;
import org.apache.parquet.io.api.Binary;

/** Writes a column as codes into a dictionary that begins with these entries, used or not. */
record CategoryWriters(List<ByteBuffer> categories) implements ValuesWriterFactory {
    @Override
    public void initialize(ParquetProperties properties) {}

    @Override
    @SuppressWarnings("deprecation") // Version 1 pages name their dictionaries in this way.
    public ValuesWriter newValuesWriter(ColumnDescriptor column) {
        ValuesWriter writer = new PlainBinaryDictionaryValuesWriter(
                Integer.MAX_VALUE,
                Encoding.PLAIN_DICTIONARY,
                Encoding.PLAIN_DICTIONARY,
                HeapByteBufferAllocator.getInstance());
        categories.forEach(category -> writer.writeBytes(Binary.fromConstantByteBuffer(category.duplicate())));
        // Forgets the codes, and keeps the dictionary.
        writer.reset();
        return writer;
    }
}

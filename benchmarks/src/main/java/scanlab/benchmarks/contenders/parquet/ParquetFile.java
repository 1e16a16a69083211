package scanlab.benchmarks.contenders.parquet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnPath;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.contenders.simple.Comparison;
import scanlab.engine.column.Schema;
import scanlab.engine.format.FileSource;
import scanlab.engine.format.parquet.Codecs;

/** A file opened by parquet-java, of which only some columns are read, a row group at a time. */
final class ParquetFile implements AutoCloseable {
    private final Schema schema;
    private final List<Integer> columns;
    private final ParquetFileReader reader;
    private final MessageType requested;
    private int nextRowGroup;

    ParquetFile(FileSource file, List<Integer> columns) {
        ParquetReadOptions options = ParquetReadOptions.builder(new PlainParquetConfiguration())
                .withCodecFactory(new Codecs())
                .usePageChecksumVerification()
                .build();
        try {
            this.reader = new ParquetFileReader(new LocalInputFile(file.path()), options);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        MessageType all = reader.getFileMetaData().getSchema();
        this.schema = file.schema();
        this.columns = columns;
        this.requested = new MessageType(
                all.getName(), columns.stream().<Type>map(all::getType).toList());
        reader.setRequestedSchema(requested);
    }

    MessageType requested() {
        return requested;
    }

    /** The writer's name, by which the library works around the faults of old writers. */
    String createdBy() {
        return reader.getFileMetaData().getCreatedBy();
    }

    /** @param index a position among the requested columns */
    StoredValues meaningOf(int index) {
        return new StoredValues(
                requested.getType(index).asPrimitiveType(),
                schema.field(columns.get(index)).type());
    }

    /** The next row group in which a row might pass all the filters, or null at the end. */
    @Nullable
    PageReadStore nextRowGroup(List<Comparison> filters) {
        List<BlockMetaData> rowGroups = reader.getRowGroups();
        try {
            while (nextRowGroup < rowGroups.size()) {
                BlockMetaData rowGroup = rowGroups.get(nextRowGroup++);
                if (rowGroup.getRowCount() > 0 && filters.stream().allMatch(filter -> mightPass(rowGroup, filter))) {
                    return reader.readRowGroup(nextRowGroup - 1);
                }
            }
            return null;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Goes by the footer's least and greatest value, for integers and dates. */
    private boolean mightPass(BlockMetaData rowGroup, Comparison filter) {
        int index = columns.indexOf(filter.column());
        ColumnPath path = ColumnPath.get(requested.getFieldName(index));
        Statistics<?> statistics = rowGroup.getColumns().stream()
                .filter(chunk -> chunk.getPath().equals(path))
                .findFirst()
                .orElseThrow()
                .getStatistics();
        if (!(filter.value() instanceof Long constant)
                || !meaningOf(index).needsNoConversion()
                || !statistics.hasNonNullValue()
                || !(statistics.genericGetMin() instanceof Number least)
                || !(statistics.genericGetMax() instanceof Number greatest)) {
            return true;
        }
        return IntStream.rangeClosed(
                        Long.compare(least.longValue(), constant), Long.compare(greatest.longValue(), constant))
                .anyMatch(filter.operator()::holds);
    }

    @Override
    public void close() {
        try {
            reader.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}

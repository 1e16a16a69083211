package scanlab.benchmarks.builtin.parquet;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnPath;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.builtin.simple.ColumnComparison;
import scanlab.engine.column.Schema;
import scanlab.engine.format.FileSource;
import scanlab.engine.format.parquet.Codecs;

/** A file opened by parquet-java, of which only some columns are read, a row group at a time. */
final class ParquetFile implements AutoCloseable {
    private final Schema schema;
    private final List<Integer> columns;
    private final ParquetFileReader reader;
    private final List<ColumnDescriptor> leaves;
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
        // The field of a struct is a column whose name has dots.
        Map<String, ColumnDescriptor> byName = new HashMap<>();
        all.getColumns().forEach(leaf -> byName.put(String.join(".", leaf.getPath()), leaf));
        this.leaves = columns.stream()
                .map(column -> requireNonNull(byName.get(schema.field(column).name())))
                .toList();
        Set<List<String>> paths =
                leaves.stream().map(leaf -> List.of(leaf.getPath())).collect(Collectors.toSet());
        this.requested = new MessageType(all.getName(), fieldsLeadingTo(paths, all, List.of()));
        reader.setRequestedSchema(requested);
    }

    private static List<Type> fieldsLeadingTo(Set<List<String>> paths, GroupType group, List<String> groupPath) {
        List<Type> kept = new ArrayList<>();
        for (Type field : group.getFields()) {
            List<String> path = Stream.concat(groupPath.stream(), Stream.of(field.getName()))
                    .toList();
            List<Type> inside = field.isPrimitive() ? List.of() : fieldsLeadingTo(paths, field.asGroupType(), path);
            if (paths.contains(path) || !inside.isEmpty()) {
                kept.add(field.isPrimitive() ? field : field.asGroupType().withNewFields(inside));
            }
        }
        return kept;
    }

    /** Where each of the requested columns is stored. */
    List<ColumnDescriptor> leaves() {
        return leaves;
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
                leaves.get(index).getPrimitiveType(),
                schema.field(columns.get(index)).type());
    }

    /** The next row group in which a row might pass all the filters, or null at the end. */
    @Nullable
    PageReadStore nextRowGroup(List<ColumnComparison> filters) {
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

    /** Goes by the footer's least and greatest value, for integers, dates and times. */
    private boolean mightPass(BlockMetaData rowGroup, ColumnComparison filter) {
        int index = columns.indexOf(filter.column());
        ColumnPath path = ColumnPath.get(leaves.get(index).getPath());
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

package scanlab.benchmarks.builtin.parquet;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;
import scanlab.engine.format.FileSource;

/** parquet-java's record API: it puts each row together again from the columns, as a {@link Group} of boxed values. */
public final class ParquetRecords extends Spliterators.AbstractSpliterator<@Nullable Object[]> {
    private final ParquetFile file;
    private final List<Integer> columns;
    private final List<StoredValues> meanings;
    /** For each column, its position in the record, or in each of the structs that lead to it. */
    private final List<int[]> places;

    private final int width;
    private @Nullable RecordReader<Group> records;
    private long leftInRowGroup;

    private ParquetRecords(ParquetFile file, List<Integer> columns, int width) {
        super(Long.MAX_VALUE, Spliterator.ORDERED);
        this.file = file;
        this.columns = columns;
        this.meanings =
                IntStream.range(0, columns.size()).mapToObj(file::meaningOf).toList();
        this.places = file.leaves().stream()
                .map(leaf -> placeOf(leaf.getPath(), file.requested()))
                .toList();
        this.width = width;
    }

    private static int[] placeOf(String[] path, MessageType record) {
        return IntStream.range(0, path.length)
                .map(depth ->
                        record.getType(Arrays.copyOf(path, depth)).asGroupType().getFieldIndex(path[depth]))
                .toArray();
    }

    /** Rows as wide as the schema, with null in each column not asked for. Closing the stream closes the file. */
    public static Stream<@Nullable Object[]> read(FileSource source, List<Integer> columns) {
        ParquetFile file = new ParquetFile(source, columns);
        return StreamSupport.stream(
                        new ParquetRecords(file, columns, source.schema().size()), false)
                .onClose(file::close);
    }

    @Override
    public boolean tryAdvance(Consumer<? super @Nullable Object[]> action) {
        while (leftInRowGroup == 0) {
            PageReadStore rowGroup = file.nextRowGroup(List.of());
            if (rowGroup == null) {
                return false;
            }
            leftInRowGroup = rowGroup.getRowCount();
            MessageType requested = file.requested();
            records = new ColumnIOFactory(file.createdBy())
                    .getColumnIO(requested)
                    .getRecordReader(rowGroup, new GroupRecordConverter(requested));
        }
        leftInRowGroup--;
        Group record = requireNonNull(records).read();
        @Nullable Object[] row = new Object[width];
        for (int index = 0; index < columns.size(); index++) {
            row[columns.get(index)] = cell(record, places.get(index), meanings.get(index));
        }
        action.accept(row);
        return true;
    }

    private static @Nullable Object cell(Group record, int[] place, StoredValues meaning) {
        Group group = record;
        for (int depth = 0; group.getFieldRepetitionCount(place[depth]) > 0; depth++) {
            if (depth == place.length - 1) {
                return value(group, place[depth], meaning);
            }
            group = group.getGroup(place[depth], 0);
        }
        return null;
    }

    private static Object value(Group record, int index, StoredValues meaning) {
        return switch (record.getType().getType(index).asPrimitiveType().getPrimitiveTypeName()) {
            case BOOLEAN -> record.getBoolean(index, 0);
            case INT32 -> meaning.objectOf(record.getInteger(index, 0));
            case INT64 -> meaning.objectOf(record.getLong(index, 0));
            case FLOAT -> record.getFloat(index, 0);
            case DOUBLE -> record.getDouble(index, 0);
            case INT96 -> meaning.objectOf(record.getInt96(index, 0));
            case BINARY, FIXED_LEN_BYTE_ARRAY -> meaning.objectOf(record.getBinary(index, 0));
        };
    }
}

package scanlab.benchmarks.builtin.parquet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.parquet.column.ColumnReadStore;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.io.api.Converter;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.builtin.simple.ColumnComparison;
import scanlab.benchmarks.builtin.simple.SimpleQuestion;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.format.FileSource;

/** parquet-java's column API: decode a batch of each needed column, filter it, add it up. No row is ever put together. */
final class ParquetColumns {
    private record Group(List<@Nullable Object> key, List<GroupTotals> totals) {}

    private final SimpleQuestion question;
    private final List<Integer> columns;
    private final List<ColumnBuffer> buffers;
    private final List<ColumnBuffer> keys;
    private final Map<List<@Nullable Object>, Group> groups = new LinkedHashMap<>();
    private final int[] selected = new int[ColumnBuffer.ROWS];
    private final boolean keyIsOneCode;
    private @Nullable Group[] groupOfCode = new Group[1];

    private ParquetColumns(SimpleQuestion question, List<Integer> columns, ParquetFile file) {
        this.question = question;
        this.columns = columns;
        this.buffers = IntStream.range(0, columns.size())
                .mapToObj(index -> new ColumnBuffer(file.meaningOf(index)))
                .toList();
        this.keys = question.keys().stream().map(this::bufferOf).toList();
        this.keyIsOneCode = keys.size() == 1 && keys.get(0).isCoded();
        question.filters().stream()
                .filter(filter -> bufferOf(filter.column()).isCoded())
                .forEach(filter -> bufferOf(filter.column()).expect(filter));
        if (keys.isEmpty()) {
            groupOfCode[0] = groupByValue(0);
        }
    }

    /** A row for each group: its keys, then its measures. */
    static Stream<@Nullable Object[]> aggregate(FileSource source, List<Integer> columns, SimpleQuestion question) {
        try (ParquetFile file = new ParquetFile(source, columns)) {
            ParquetColumns work = new ParquetColumns(question, columns, file);
            GroupConverter converter = new Fields(file.requested(), work.buffers.iterator());
            PageReadStore rowGroup;
            while ((rowGroup = file.nextRowGroup(question.filters())) != null) {
                ColumnReadStore store =
                        new ColumnReadStoreImpl(rowGroup, converter, file.requested(), file.createdBy());
                work.addRowGroup(
                        file.requested().getColumns().stream()
                                .map(store::getColumnReader)
                                .toList(),
                        rowGroup.getRowCount());
            }
            return work.groups.values().stream().map(ParquetColumns::rowOf);
        } catch (ArithmeticException overflow) {
            throw new UnsupportedException(
                    "parquet-java's columns hold 64 bits, and a value or a product here needs more.");
        }
    }

    private void addRowGroup(List<ColumnReader> readers, long rowCount) {
        for (long done = 0; done < rowCount; done += ColumnBuffer.ROWS) {
            int rows = (int) Math.min(ColumnBuffer.ROWS, rowCount - done);
            for (int index = 0; index < readers.size(); index++) {
                buffers.get(index).fill(readers.get(index), rows);
            }
            addBatch(rows);
        }
    }

    private void addBatch(int rows) {
        Arrays.setAll(selected, row -> row);
        int count = rows;
        for (ColumnComparison filter : question.filters()) {
            count = bufferOf(filter.column()).keep(filter, selected, count);
        }
        for (int index = 0; index < count; index++) {
            List<GroupTotals> totals = groupOf(selected[index]).totals();
            for (int measure = 0; measure < totals.size(); measure++) {
                totals.get(measure).add(selected[index]);
            }
        }
    }

    /** A lone text key's code finds its group in an array, with no hashing. Null takes the first place. */
    private Group groupOf(int row) {
        if (!keyIsOneCode && !keys.isEmpty()) {
            return groupByValue(row);
        }
        int place = keys.isEmpty() || keys.get(0).nulls[row] ? 0 : (int) keys.get(0).values[row] + 1;
        if (place >= groupOfCode.length) {
            groupOfCode = Arrays.copyOf(groupOfCode, 2 * place);
        }
        Group group = groupOfCode[place];
        if (group == null) {
            group = groupByValue(row);
            groupOfCode[place] = group;
        }
        return group;
    }

    private Group groupByValue(int row) {
        List<@Nullable Object> key = new ArrayList<>(keys.size());
        for (ColumnBuffer column : keys) {
            key.add(column.objectAt(row));
        }
        return groups.computeIfAbsent(
                key,
                absent -> new Group(
                        key,
                        question.measures().stream()
                                .map(measure -> new GroupTotals(
                                        measure,
                                        measure.columns().stream()
                                                .map(this::bufferOf)
                                                .toArray(ColumnBuffer[]::new)))
                                .toList()));
    }

    private static @Nullable Object[] rowOf(Group group) {
        List<@Nullable Object> row = new ArrayList<>(group.key());
        group.totals().forEach(totals -> row.add(totals.result()));
        return row.toArray();
    }

    private ColumnBuffer bufferOf(int column) {
        return buffers.get(columns.indexOf(column));
    }

    /** Shows the library the way from the root, through any structs, to each column's buffer. */
    private static final class Fields extends GroupConverter {
        private final List<Converter> children = new ArrayList<>();

        Fields(GroupType group, Iterator<ColumnBuffer> buffers) {
            for (Type field : group.getFields()) {
                children.add(field.isPrimitive() ? buffers.next() : new Fields(field.asGroupType(), buffers));
            }
        }

        @Override
        public Converter getConverter(int index) {
            return children.get(index);
        }

        @Override
        public void start() {}

        @Override
        public void end() {}
    }
}

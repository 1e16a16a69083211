package scanlab.benchmarks.builtin.tablesaw;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.builtin.shared.SameReading;
import scanlab.benchmarks.builtin.shared.ScannedRows;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.format.csv.CsvDescription;
import scanlab.engine.format.csv.CsvLayout;
import scanlab.engine.format.csv.CsvSource;
import scanlab.engine.format.infer.Notation;
import scanlab.engine.source.Source;
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.ColumnType;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;
import tech.tablesaw.io.csv.CsvReadOptions;

/** Makes Tablesaw tables. Columns are named by their position in the file, since Tablesaw's names ignore letter case. */
final class TablesawTables {
    private TablesawTables() {}

    static String columnName(int position) {
        return "C" + position;
    }

    /** Tablesaw's own CSV reader, with each default that would change a value turned off. */
    static Table read(CsvSource file, List<Integer> columns) {
        CsvDescription csv = file.description();
        CsvLayout layout = csv.layout();
        Schema schema = file.schema();
        ColumnType[] types = new ColumnType[layout.fieldsPerRow()];
        Arrays.fill(types, ColumnType.SKIP);
        String datePattern = Notation.ISO_DATE;
        for (int column : columns) {
            Field field = schema.field(column);
            ColumnType kept = TablesawCells.typeFor(field);
            types[column] = switch (field.type().kind()) {
                case DECIMAL -> ColumnType.DOUBLE;
                case BOOLEAN -> ColumnType.BOOLEAN;
                default -> kept;
            };
            if (field.type().equals(DataType.DATE)) {
                datePattern = csv.columns().get(column).notation().datePattern();
            }
        }
        Table table;
        try (Reader text = file.openRows()) {
            table = Table.read()
                    .csv(CsvReadOptions.builder(text)
                            .header(false)
                            .columnTypes(types)
                            .separator(layout.separator())
                            .commentPrefix('\0')
                            .missingValueIndicator(Stream.concat(Stream.of(""), layout.nullWords().stream())
                                    .toArray(String[]::new))
                            .maxCharsPerColumn(-1)
                            .locale(Locale.ROOT)
                            .dateFormat(DateTimeFormatter.ofPattern(datePattern, Locale.ENGLISH))
                            .dateTimeFormat(
                                    DateTimeFormatter.ofPattern("uuuu-M-d[' ']['T']H:mm[:ss][.SSS]", Locale.ROOT)));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (RuntimeException failure) {
            throw new UnsupportedException("Tablesaw cannot read this file. It says: "
                    + String.valueOf(failure.getMessage()).lines().findFirst().orElse(""));
        }
        for (int position : columns) {
            Column<?> column = table.column(columnName(position));
            DataType type = schema.field(position).type();
            if (column instanceof DoubleColumn doubles && type.isExact()) {
                table.replaceColumn(column.name(), inUnits(doubles, type.scale()));
            } else if (column instanceof BooleanColumn) {
                IntColumn ints = IntColumn.create(column.name());
                IntStream.range(0, column.size()).forEach(row -> TablesawCells.append(ints, column.get(row), type));
                table.replaceColumn(column.name(), ints);
            }
        }
        return table;
    }

    /** A table filled from a file of any format, for questions in memory. */
    static Table copyOf(Source file, List<Integer> columns) {
        Schema schema = file.schema();
        Table table = Table.create();
        columns.forEach(column ->
                table.addColumns(TablesawCells.typeFor(schema.field(column)).create(columnName(column))));
        try (Stream<@Nullable Object[]> rows = ScannedRows.stream(file, columns)) {
            rows.forEachOrdered(row -> {
                for (int index = 0; index < columns.size(); index++) {
                    int column = columns.get(index);
                    TablesawCells.append(
                            table.column(index),
                            row[column],
                            schema.field(column).type());
                }
            });
        }
        return table;
    }

    /** The same values in the narrowest integer types. Copying sheds the spare room of numbers, though not of text codes. */
    static Table smallest(Table table) {
        return Table.create(table.columns().stream()
                .<Column<?>>map(column -> narrowed(column).copy()));
    }

    /** Tablesaw's own narrowing wraps, so the range is checked first. A type's least value stands for a missing one. */
    private static Column<?> narrowed(Column<?> column) {
        if (!(column instanceof NumericColumn<?> numbers) || column instanceof DoubleColumn) {
            return column;
        }
        double magnitude = Math.max(Math.abs(numbers.min()), Math.abs(numbers.max()));
        if (magnitude <= Short.MAX_VALUE) {
            return numbers.asShortColumn();
        }
        return magnitude <= Integer.MAX_VALUE ? numbers.asIntColumn() : column;
    }

    /** Also catches the values that Tablesaw takes for missing: empty text, NaN, and each integer type's least. */
    static void requireSameReading(Table table, Source file, List<Integer> columns) {
        List<Column<?>> theirs = columns.stream()
                .<Column<?>>map(column -> table.column(columnName(column)))
                .toList();
        List<DataType> types = file.schema().types();
        Stream<List<@Nullable Object>> rows = IntStream.range(0, table.rowCount())
                .mapToObj(row -> {
                    List<@Nullable Object> cells = new ArrayList<>(theirs.size());
                    theirs.forEach(
                            column -> cells.add(TablesawCells.get(column, row, types.get(columns.get(cells.size())))));
                    return cells;
                });
        SameReading.require("Tablesaw", rows.iterator(), file, columns);
    }

    /** Money as whole hundredths, say, whose sums are exact where those of 0.1 and 0.2 are not. */
    private static LongColumn inUnits(DoubleColumn doubles, int scale) {
        double unitsInOne = Math.pow(10, scale);
        LongColumn units = LongColumn.create(doubles.name(), doubles.size());
        for (int row = 0; row < doubles.size(); row++) {
            if (!doubles.isMissing(row)) {
                units.set(row, Math.round(doubles.getDouble(row) * unitsInOne));
            }
        }
        return units;
    }
}

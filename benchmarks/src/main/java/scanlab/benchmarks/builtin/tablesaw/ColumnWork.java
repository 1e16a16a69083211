package scanlab.benchmarks.builtin.tablesaw;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.builtin.simple.ColumnComparison;
import scanlab.benchmarks.builtin.simple.Measure;
import scanlab.benchmarks.builtin.simple.SimpleQuestion;
import scanlab.engine.column.DataType;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.Schema;
import scanlab.engine.column.ValueOrder;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.expr.Operator;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;
import tech.tablesaw.selection.BitmapBackedSelection;
import tech.tablesaw.selection.Selection;
import tech.tablesaw.table.TableSlice;

/** Answers a simple question by Tablesaw's column operations: where, multiply, splitOn and sum. */
final class ColumnWork {
    /** Tablesaw compares, multiplies and adds as doubles, which hold every integer only below this. */
    private static final double EXACT_BELOW = 0x1p53;

    private final SimpleQuestion question;
    private final Schema schema;

    ColumnWork(SimpleQuestion question) {
        this.question = question;
        this.schema = question.schema();
    }

    /** A row for each group: its keys, then its measures. */
    Stream<@Nullable Object[]> aggregate(Table table) {
        Optional<Selection> passing =
                question.filters().stream().map(filter -> select(table, filter)).reduce(Selection::and);
        Map<Integer, Column<?>> kept = new HashMap<>();
        Stream.concat(
                        question.keys().stream(),
                        question.measures().stream().flatMap(measure -> measure.columns().stream()))
                .distinct()
                .forEach(position -> {
                    Column<?> column = table.column(TablesawTables.columnName(position));
                    kept.put(position, passing.isPresent() ? column.where(passing.get()) : column);
                });
        List<Column<?>> keys =
                question.keys().stream().<Column<?>>map(kept::get).toList();
        List<Optional<Column<?>>> operands = question.measures().stream()
                .map(measure -> operand(measure, kept))
                .toList();
        if (keys.isEmpty()) {
            int rows = passing.map(Selection::size).orElseGet(table::rowCount);
            return Stream.<@Nullable Object[]>of(measure(new ArrayList<>(), operands, rows, column -> column));
        }
        List<Column<?>> categories =
                keys.stream().<Column<?>>map(ColumnWork::categories).toList();
        Table grouped = Table.create();
        Stream.concat(categories.stream(), operands.stream().flatMap(Optional::stream))
                .filter(column -> !grouped.containsColumn(column.name()))
                .forEachOrdered(grouped::addColumns);
        // Not summarize(...).by(...), which joins each group's keys into one string and splits it again.
        return grouped.splitOn(categories.stream().map(Column::name).toArray(String[]::new)).getSlices().stream()
                .map(slice -> group(slice, keys, operands));
    }

    private @Nullable Object[] group(TableSlice slice, List<Column<?>> keys, List<Optional<Column<?>>> operands) {

        List<@Nullable Object> cells = new ArrayList<>();
        for (Column<?> key : keys) {
            cells.add(TablesawCells.get(
                    key,
                    slice.mappedRowNumber(0),
                    schema.field(question.keys().get(cells.size())).type()));
        }
        return measure(cells, operands, slice.rowCount(), column -> slice.column(column.name()));
    }

    private @Nullable Object[] measure(
            List<@Nullable Object> cells,
            List<Optional<Column<?>>> operands,
            long rows,
            UnaryOperator<Column<?>> ofGroup) {
        for (int index = 0; index < operands.size(); index++) {
            Measure measure = question.measures().get(index);
            Optional<Column<?>> values = operands.get(index).map(ofGroup);
            long present = rows - values.map(Column::countMissing).orElse(0);
            if (measure.isSum()) {
                // Tablesaw's sum of nothing is 0, where SQL's is null.
                cells.add(present == 0 ? null : sum(measure, (NumericColumn<?>) values.orElseThrow()));
            } else {
                cells.add(present);
            }
        }
        return cells.toArray();
    }

    private Object sum(Measure measure, NumericColumn<?> values) {
        if (!measure.type().isExact()) {
            int scale = measure.columns().stream()
                    .mapToInt(column -> schema.field(column).type().scale())
                    .sum();
            return values.sum() / Math.pow(10, scale);
        }
        double magnitude = 0;
        for (int row = 0; row < values.size(); row++) {
            magnitude += values.isMissing(row) ? 0 : Math.abs(values.getDouble(row));
        }
        requireExact(magnitude);
        return measure.ofUnits(BigInteger.valueOf((long) values.sum()));
    }

    private static Optional<Column<?>> operand(Measure measure, Map<Integer, Column<?>> kept) {
        return measure.columns().stream()
                .<Column<?>>map(kept::get)
                .reduce((left, right) -> ((NumericColumn<?>) left).multiply((NumericColumn<?>) right));
    }

    /** Tablesaw does not group by doubles, so they are grouped by their text. Adding zero turns -0.0 into 0.0. */
    private static Column<?> categories(Column<?> key) {
        return key instanceof DoubleColumn doubles ? doubles.add(0.0).asStringColumn() : key;
    }

    /** Tablesaw's comparisons can select missing cells, where SQL's never do. */
    private Selection select(Table table, ColumnComparison filter) {
        Column<?> column = table.column(TablesawTables.columnName(filter.column()));
        return compare(column, filter).andNot(column.isMissing());
    }

    private Selection compare(Column<?> column, ColumnComparison filter) {
        Operator operator = filter.operator();
        if (column instanceof StringColumn text && operator == Operator.EQUAL) {
            return text.isEqualTo((String) filter.value());
        }
        DataType type = schema.field(filter.column()).type();
        if (column instanceof NumericColumn<?> numbers
                && filter.value() instanceof Number number
                && (!type.isExact() || Math.abs(number.doubleValue()) < EXACT_BELOW)) {
            double constant = number.doubleValue() + 0.0;
            return numbers.eval((DoublePredicate) value -> operator.holds(Double.compare(value + 0.0, constant)));
        }
        Object constant = filter.value() instanceof Long units ? JavaValues.fromLong(units, type) : filter.value();
        Selection passing = new BitmapBackedSelection();
        for (int row = 0; row < column.size(); row++) {
            Object value = TablesawCells.get(column, row, type);
            if (value != null && operator.holds(ValueOrder.compare(value, constant))) {
                passing.add(row);
            }
        }
        return passing;
    }

    static void requireExact(double magnitude) {
        if (magnitude >= EXACT_BELOW) {
            throw new UnsupportedException(
                    "Tablesaw adds in doubles, and this sum passes 2^53, where they lose digits.");
        }
    }
}

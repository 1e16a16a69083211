package scanlab.datagen.table;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import scanlab.engine.column.Batch;
import scanlab.engine.column.CodedValues;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;

/** Says which part of a row object goes into which column, and turns row objects into segments accordingly. */
public final class TableLayout<R> {
    private final List<Field> fields = new ArrayList<>();
    private final List<Function<List<R>, Values>> columns = new ArrayList<>();

    /** A column of any type that travels as a long: an integer, an unscaled decimal, a date as days. */
    public TableLayout<R> number(String name, DataType type, ToLongFunction<R> value) {
        return numberOrNull(name, type, value, row -> false);
    }

    public TableLayout<R> numberOrNull(String name, DataType type, ToLongFunction<R> value, Predicate<R> isNull) {
        return add(name, type, rows -> {
            LongValues values = new LongValues();
            long[] longs = values.reset(rows.size());
            for (int index = 0; index < rows.size(); index++) {
                if (isNull.test(rows.get(index))) {
                    values.setNull(index);
                } else {
                    longs[index] = value.applyAsLong(rows.get(index));
                }
            }
            return values;
        });
    }

    public TableLayout<R> text(String name, Function<R, String> value) {
        return add(name, DataType.TEXT, rows -> {
            TextValues values = new TextValues();
            values.reset(rows.size());
            for (int index = 0; index < rows.size(); index++) {
                values.set(index, value.apply(rows.get(index)));
            }
            return values;
        });
    }

    /** A text column whose every value is one of a few. It travels as dictionary codes. */
    public TableLayout<R> choice(String name, List<String> choices, Function<R, String> value) {
        TextValues dictionary = (TextValues) JavaValues.toValues(choices, DataType.TEXT);
        Map<String, Integer> codeOf = new HashMap<>();
        choices.forEach(choice -> codeOf.put(choice, codeOf.size()));
        return add(name, DataType.TEXT, rows -> {
            CodedValues values = new CodedValues();
            int[] codes = values.reset(dictionary, rows.size());
            for (int index = 0; index < rows.size(); index++) {
                codes[index] = requireNonNull(codeOf.get(value.apply(rows.get(index))));
            }
            return values;
        });
    }

    public Schema schema() {
        return new Schema(fields);
    }

    public void forEachSegment(Iterable<R> rows, Consumer<Segment> action) {
        Schema schema = schema();
        List<R> some = new ArrayList<>(Batch.MAX_ROWS);
        Iterator<R> remaining = rows.iterator();
        while (remaining.hasNext()) {
            some.clear();
            while (some.size() < Batch.MAX_ROWS && remaining.hasNext()) {
                some.add(remaining.next());
            }
            List<Values> values =
                    columns.stream().map(column -> column.apply(some)).toList();
            action.accept(Segment.copyOf(Batch.of(some.size(), values), schema));
        }
    }

    private TableLayout<R> add(String name, DataType type, Function<List<R>, Values> column) {
        fields.add(new Field(name, type));
        columns.add(column);
        return this;
    }
}

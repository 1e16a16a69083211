package scanlab.benchmarks.answer;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows that answer a question.
 *
 * <p>A cell is null or one of the objects listed in {@link scanlab.engine.column.JavaValues}; an {@code Integer} will do
 * for a {@code Long}. Exact numbers compare by value, so 5, 5L and 5.00 are the same cell. Column names are for
 * people and are not compared.
 */
public record Answer(List<String> columns, List<List<@Nullable Object>> rows) {
    /** One row of cells, which unlike {@link List#of} may hold nulls. */
    public static List<@Nullable Object> row(@Nullable Object... cells) {
        return Arrays.asList(cells);
    }

    /** An answer of one cell, such as a total. */
    public static Answer ofValue(String column, @Nullable Object value) {
        return new Answer(List.of(column), List.of(Collections.singletonList(value)));
    }

    public void writeTo(RowSink sink) {
        sink.start(columns);
        rows.forEach(sink::row);
    }
}

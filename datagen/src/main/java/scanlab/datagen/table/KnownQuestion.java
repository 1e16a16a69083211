package scanlab.datagen.table;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;

/**
 * A built-in question and the way to its right answer.
 *
 * @param template the SQL, with {@value #TABLE} where the table goes
 * @param answerTypes the type of each column of the answer
 * @param referee works the answer out in a plain loop over the generator's rows, with no reader and no operator, as
 *     rows of the objects listed in {@code JavaValues}
 */
public record KnownQuestion(
        String name, String template, List<DataType> answerTypes, Supplier<List<List<@Nullable Object>>> referee) {
    public static final String TABLE = "{table}";

    /** The SQL over a table, which is given as SQL too: {@code 'orders.csv'} with its quotes, or a name. */
    public String sql(String table) {
        return template.replace(TABLE, table);
    }

    /** One row of an answer. Unlike {@code List.of}, it may hold nulls. */
    public static List<@Nullable Object> row(@Nullable Object... cells) {
        return Arrays.asList(cells);
    }
}

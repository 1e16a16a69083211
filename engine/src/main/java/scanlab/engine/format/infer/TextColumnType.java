package scanlab.engine.format.infer;

import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Field;

/**
 * What a column of text turned out to hold.
 *
 * @param note what anyone who uses the column should hear, such as that it is read as doubles
 * @param hasValues false if it holds only nulls, so that its type says nothing
 * @param hasExponents whether some number is written like 1.5e3
 */
public record TextColumnType(
        Field field, Notation notation, @Nullable String note, boolean hasValues, boolean hasExponents) {

    /** A column that is known to hold this field's type, written as in SQL. */
    public static TextColumnType plain(Field field) {
        return new TextColumnType(field, Notation.PLAIN, null, true, false);
    }

    public TextColumnType withProblem(String problem) {

        return new TextColumnType(field.withProblem(problem), notation, note, hasValues, hasExponents);
    }
}

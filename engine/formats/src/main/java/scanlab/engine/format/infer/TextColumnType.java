package scanlab.engine.format.infer;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Field;

/**
 * What a column of text turned out to hold.
 *
 * @param note what anyone who uses the column should hear, such as that it is read as doubles
 * @param hasValues false if it holds only nulls, so that its type says nothing
 * @param hasExponents whether some number is written like 1.5e3
 * @param nullWords words that mean null in this column, beside those that do in the whole file
 */
public record TextColumnType(
        Field field,
        Notation notation,
        @Nullable String note,
        boolean hasValues,
        boolean hasExponents,
        List<String> nullWords) {

    public TextColumnType {
        // A description that an older version stored has none.
        nullWords = List.copyOf(Objects.requireNonNullElse(nullWords, List.of()));
    }

    /** A column that is known to hold this field's type, written as in SQL. */
    public static TextColumnType plain(Field field) {
        return new TextColumnType(field, Notation.PLAIN, null, true, false, List.of());
    }

    public TextColumnType withName(String name) {
        return new TextColumnType(field.withName(name), notation, note, hasValues, hasExponents, nullWords);
    }

    public TextColumnType withProblem(String problem) {
        return new TextColumnType(field.withProblem(problem), notation, note, hasValues, hasExponents, nullWords);
    }

    public TextColumnType withMoreNullWords(List<String> words) {
        List<String> all = Stream.concat(nullWords.stream(), words.stream()).toList();
        return new TextColumnType(field, notation, note, hasValues, hasExponents, all);
    }
}

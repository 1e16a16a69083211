package scanlab.engine.format.files;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import scanlab.engine.column.Field;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;
import scanlab.engine.format.FileSource;
import scanlab.engine.format.csv.CsvSource;
import scanlab.engine.format.infer.Notation;
import scanlab.engine.format.json.JsonSource;

/**
 * One file of a table of many.
 *
 * @param partition the values that its folders give it, as text
 */
public record Part(FileSource file, Map<String, Optional<String>> partition) {
    /** The file's own column of this name, in any letter case. */
    Optional<Field> own(String name) {
        return file.schema().find(name).stream().mapToObj(file.schema()::field).findFirst();
    }

    /** What its folders say of a column, in any letter case. */
    Optional<String> inFolder(String name) {
        return partition.entrySet().stream()
                .filter(key -> key.getKey().equalsIgnoreCase(name))
                .findFirst()
                .flatMap(Map.Entry::getValue);
    }

    /** The sign that was dropped from the numbers of one of its own columns, or empty text. */
    String currencyOf(String name) {
        int column = file.schema().indexOf(name);
        Notation notation = file instanceof CsvSource csv
                ? csv.description().columns().get(column).notation()
                : file instanceof JsonSource json
                        ? json.description().keys().get(column).type().notation()
                        : Notation.PLAIN;
        return Objects.requireNonNullElse(notation.currency(), "");
    }

    /** Such as {@code BIGINT in a.csv}. */
    String describe(String name) {
        return (file.schema().field(name).type() + " " + currencyOf(name)).strip() + " in " + file.path();
    }

    /** How to get a column of the table from this file: its own, or its folder's value, or else null. */
    public Expr valueOf(Field column) {
        Field own = own(column.name()).orElse(null);
        if (own == null) {
            return inFolder(column.name()).map(Literal::of).orElse(Literal.NULL).cast(column.type());
        }
        Expr value = own.content() == Field.Content.NO_VALUES ? Literal.NULL : new ColumnRef(own.name());
        return own.type().equals(column.type()) && value instanceof ColumnRef ? value : value.cast(column.type());
    }

    Part with(FileSource other) {
        return new Part(other, partition);
    }
}

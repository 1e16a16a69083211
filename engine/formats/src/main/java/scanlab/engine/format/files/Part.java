package scanlab.engine.format.files;

import java.util.Map;
import java.util.Optional;
import scanlab.engine.column.Field;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;
import scanlab.engine.format.FileSource;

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

    /** How to get a column of the table from this file: its own, or its folder's value, or else null. */
    public Expr valueOf(Field column) {
        Field own = own(column.name()).orElse(null);
        if (own != null && own.content() != Field.Content.NO_VALUES) {
            Expr value = new ColumnRef(own.name());
            return own.type().equals(column.type()) ? value : value.cast(column.type());
        }
        return partition
                .getOrDefault(column.name(), Optional.empty())
                .map(Literal::of)
                .orElse(Literal.NULL)
                .cast(column.type());
    }

    Part with(FileSource other) {
        return new Part(other, partition);
    }
}

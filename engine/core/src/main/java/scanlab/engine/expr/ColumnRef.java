package scanlab.engine.expr;

import java.util.List;
import java.util.Set;
import scanlab.engine.column.ColumnId;

/** A column of the input. */
public record ColumnRef(ColumnId id) implements Expr {
    /** The column of this name, in whichever table has one. */
    public ColumnRef(String name) {
        this(ColumnId.of(name));
    }

    @Override
    public String name() {
        return id.name();
    }

    /** A reference to each of these columns. */
    public static List<Expr> all(List<String> names) {
        return names.stream().<Expr>map(ColumnRef::new).toList();
    }

    @Override
    public Set<ColumnId> columns() {
        return Set.of(id);
    }

    @Override
    public String toString() {
        return (id.table().isEmpty() ? "" : SqlText.name(id.table()) + ".") + SqlText.name(id.name());
    }
}

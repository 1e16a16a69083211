package scanlab.engine.expr;

import java.util.List;
import java.util.Set;

/** A column of the input, by name. */
public record ColumnRef(String name) implements Expr {
    public static List<Expr> all(List<String> names) {
        return names.stream().<Expr>map(ColumnRef::new).toList();
    }

    @Override
    public List<Expr> children() {
        return List.of();
    }

    @Override
    public Expr withChildren(List<Expr> children) {
        return this;
    }

    @Override
    public Set<String> columnNames() {
        return Set.of(name);
    }

    @Override
    public String toString() {
        return SqlText.name(name);
    }
}

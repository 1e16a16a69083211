package scanlab.engine.expr;

import java.util.List;
import scanlab.engine.column.DataType;

/** A conversion. A value that does not fit is an error, or with {@code orNull} (TRY_CAST) a null. */
public record Cast(Expr value, DataType type, boolean orNull) implements Expr {
    @Override
    public List<Expr> children() {
        return List.of(value);
    }

    @Override
    public Expr withChildren(List<Expr> children) {
        return new Cast(children.get(0), type, orNull);
    }

    @Override
    public String toString() {
        return (orNull ? "TRY_CAST(" : "CAST(") + value + " AS " + type + ")";
    }
}

package scanlab.engine.expr;

import java.util.List;

/** Gives an expression's column a name. */
public record Alias(Expr value, String name) implements Expr {
    @Override
    public List<Expr> children() {
        return List.of(value);
    }

    @Override
    public Expr withChildren(List<Expr> children) {
        return new Alias(children.get(0), name);
    }

    @Override
    public String toString() {
        return value + " AS " + SqlText.name(name);
    }
}

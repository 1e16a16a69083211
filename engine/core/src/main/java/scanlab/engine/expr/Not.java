package scanlab.engine.expr;

import java.util.List;

/** Logical negation. {@code NOT NULL} is null. */
public record Not(Expr condition) implements Expr {
    @Override
    public List<Expr> children() {
        return List.of(condition);
    }

    @Override
    public Expr withChildren(List<Expr> children) {
        return new Not(children.get(0));
    }

    @Override
    public String toString() {
        return "NOT " + SqlText.operand(condition);
    }
}

package scanlab.engine.expr;

import java.util.List;

/** True or false, never null. */
public record IsNull(Expr value) implements Expr {
    @Override
    public List<Expr> children() {
        return List.of(value);
    }

    @Override
    public Expr withChildren(List<Expr> children) {
        return new IsNull(children.get(0));
    }

    @Override
    public String toString() {
        return SqlText.operand(value) + " IS NULL";
    }
}

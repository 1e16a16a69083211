package scanlab.engine.expr;

import java.util.List;

/** In the pattern, {@code %} stands for any text and {@code _} for one character. Letter case matters. */
public record Like(Expr value, Expr pattern) implements Expr {
    @Override
    public List<Expr> children() {
        return List.of(value, pattern);
    }

    @Override
    public Expr withChildren(List<Expr> children) {
        return new Like(children.get(0), children.get(1));
    }

    @Override
    public String toString() {
        return SqlText.operand(value) + " LIKE " + SqlText.operand(pattern);
    }
}

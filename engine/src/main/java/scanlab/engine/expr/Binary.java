package scanlab.engine.expr;

import java.util.List;

/** Arithmetic, a comparison, AND or OR. {@code BETWEEN} is two comparisons, and {@code -x} is {@code -1 * x}. */
public record Binary(Operator operator, Expr left, Expr right) implements Expr {
    /** Joins one or more terms, in order, into a tree of the least depth. Only for an associative operator. */
    public static Expr balanced(Operator operator, List<Expr> terms) {
        int half = (terms.size() + 1) / 2;
        return terms.size() == 1
                ? terms.get(0)
                : new Binary(
                        operator,
                        balanced(operator, terms.subList(0, half)),
                        balanced(operator, terms.subList(half, terms.size())));
    }

    /** The same comparison with its sides swapped. */
    public Binary mirrored() {
        return new Binary(operator.mirrored(), /* left= */ right, /* right= */ left);
    }

    @Override
    public List<Expr> children() {
        return List.of(left, right);
    }

    @Override
    public Expr withChildren(List<Expr> children) {
        return new Binary(operator, children.get(0), children.get(1));
    }

    @Override
    public String toString() {
        int precedence = operator.precedence();
        return SqlText.operand(left, operator.isComparison() ? precedence + 1 : precedence) + " " + operator.symbol()
                + " " + SqlText.operand(right, precedence + 1);
    }
}

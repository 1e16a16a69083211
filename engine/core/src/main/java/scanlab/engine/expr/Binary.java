package scanlab.engine.expr;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Arithmetic, a comparison, AND or OR. {@code BETWEEN} is two comparisons, and {@code -x} is {@code -1 * x}. */
public record Binary(Operator operator, Expr left, Expr right) implements Expr {
    static final int LONGEST_PLAIN_CHAIN = 100;
    private static final Set<Operator> ASSOCIATIVE = Set.of(Operator.AND, Operator.OR, Operator.ADD, Operator.MULTIPLY);

    /**
     * Joins one or more terms from left to right. A very long run of an associative operator is grouped in halves
     * instead, since a tree as deep as the run is long would overflow the stack of whatever walks it.
     */
    public static Expr chain(Operator operator, List<Expr> terms) {
        if (terms.size() <= LONGEST_PLAIN_CHAIN || !ASSOCIATIVE.contains(operator)) {
            return terms.stream()
                    .reduce((left, right) -> new Binary(operator, left, right))
                    .orElseThrow();
        }
        int half = terms.size() / 2;
        return new Binary(
                operator, chain(operator, terms.subList(0, half)), chain(operator, terms.subList(half, terms.size())));
    }

    /** Joins two conditions by AND, in this order: the first may guard the second against a row that would make it fail. */
    public static Expr both(@Nullable Expr first, Expr second) {
        return first == null
                ? second
                : chain(
                        Operator.AND,
                        Stream.concat(first.conjuncts().stream(), second.conjuncts().stream())
                                .toList());
    }

    /** All the conditions at once. Of none, that is true. */
    public static Expr allOf(List<Expr> conditions) {
        return conditions.isEmpty() ? Literal.TRUE : chain(Operator.AND, conditions);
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

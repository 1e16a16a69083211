package scanlab.engine.expr;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What can stand between two expressions. */
public enum Operator {
    OR("OR", 1),
    AND("AND", 2),
    EQUAL("=", 4),
    NOT_EQUAL("<>", 4),
    LESS("<", 4),
    LESS_OR_EQUAL("<=", 4),
    GREATER(">", 4),
    GREATER_OR_EQUAL(">=", 4),
    ADD("+", 5),
    SUBTRACT("-", 5),
    MULTIPLY("*", 6),
    /** Always gives a DOUBLE: 7 / 2 is 3.5. */
    DIVIDE("/", 6),
    REMAINDER("%", 6);

    private final String symbol;
    private final int precedence;

    Operator(String symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    /** As SQL writes it. */
    public String symbol() {
        return symbol;
    }

    int precedence() {
        return precedence;
    }

    /** AND and OR. */
    public boolean isLogical() {
        return this == AND || this == OR;
    }

    /** The six from {@code =} to {@code >=}. */
    public boolean isComparison() {
        return precedence == EQUAL.precedence;
    }

    /** The comparison that says the same with its sides swapped: {@code a < b} is {@code b > a}. */
    public Operator mirrored() {
        return switch (this) {
            case LESS -> GREATER;
            case LESS_OR_EQUAL -> GREATER_OR_EQUAL;
            case GREATER -> LESS;
            case GREATER_OR_EQUAL -> LESS_OR_EQUAL;
            default -> this;
        };
    }

    /** Whether this comparison holds for two values whose {@code compare} gave {@code order}. */
    public boolean holds(int order) {
        return switch (this) {
            case EQUAL -> order == 0;
            case NOT_EQUAL -> order != 0;
            case LESS -> order < 0;
            case LESS_OR_EQUAL -> order <= 0;
            case GREATER -> order > 0;
            case GREATER_OR_EQUAL -> order >= 0;
            default -> throw new IllegalStateException(this + " is not a comparison");
        };
    }

    /** The comparison that holds where this one is false: {@code >=} for {@code <}. */
    public Operator negated() {
        return Stream.of(values())
                .filter(other -> other.isComparison()
                        && IntStream.of(-1, 0, 1).allMatch(order -> other.holds(order) != holds(order)))
                .findFirst()
                .orElseThrow();
    }
}

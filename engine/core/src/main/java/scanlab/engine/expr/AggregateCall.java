package scanlab.engine.expr;

import java.util.List;

/** An aggregate function and what it is applied to. */
public record AggregateCall(AggregateFunction function, Expr argument) implements Expr {
    /** {@code count(*)}: the count of something that is never null. */
    public static final AggregateCall COUNT_ROWS = new AggregateCall(AggregateFunction.COUNT, Literal.TRUE);

    @Override
    public List<Expr> children() {
        return List.of(argument);
    }

    @Override
    public Expr withChildren(List<Expr> children) {
        return new AggregateCall(function, children.get(0));
    }

    @Override
    public String toString() {
        if (equals(COUNT_ROWS)) {
            return "count(*)";
        }
        return function.sqlName() + (function == AggregateFunction.COUNT_DISTINCT ? "(DISTINCT " : "(") + argument
                + ")";
    }
}

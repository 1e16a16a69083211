package scanlab.engine.expr;

import java.util.function.UnaryOperator;

/** One term of an ORDER BY. Nulls come last in both directions unless {@code nullsFirst} says otherwise. */
public record SortKey(Expr value, boolean descending, boolean nullsFirst) {
    /** The same direction over a changed value. */
    public SortKey mapValue(UnaryOperator<Expr> change) {
        return new SortKey(change.apply(value), descending, nullsFirst);
    }

    @Override
    public String toString() {
        return value + (descending ? " DESC" : "") + (nullsFirst ? " NULLS FIRST" : "");
    }
}

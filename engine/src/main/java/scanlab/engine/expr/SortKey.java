package scanlab.engine.expr;

/** One term of an ORDER BY. Nulls come last in both directions unless {@code nullsFirst} says otherwise. */
public record SortKey(Expr value, boolean descending, boolean nullsFirst) {
    public SortKey withValue(Expr newValue) {
        return new SortKey(newValue, descending, nullsFirst);
    }

    @Override
    public String toString() {
        return value + (descending ? " DESC" : "") + (nullsFirst ? " NULLS FIRST" : "");
    }
}

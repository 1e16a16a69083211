package scanlab.engine.expr;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import scanlab.engine.column.DataType;

/**
 * The methods that chain expressions together, as in {@code col("qty").times(col("price")).sum()}. Where one takes an
 * {@code Object}, that is another expression or a plain Java value: a {@code String} is text, not a column's name.
 */
public sealed interface FluentExpr permits Expr {
    /** This expression. */
    Expr self();

    /** Names the column that it makes. */
    default Expr as(String name) {
        return new Alias(self().withoutAlias(), name);
    }

    /** Adds. A date plus a whole number counts days. */
    default Expr plus(Object other) {
        return binary(Operator.ADD, other);
    }

    /** Subtracts. A date minus a date gives days. */
    default Expr minus(Object other) {
        return binary(Operator.SUBTRACT, other);
    }

    /** Multiplies. An overflow is an error. */
    default Expr times(Object other) {
        return binary(Operator.MULTIPLY, other);
    }

    /** Gives a DOUBLE, also for two integers. A FLOAT stays one unless it meets a DOUBLE. */
    default Expr dividedBy(Object other) {
        return binary(Operator.DIVIDE, other);
    }

    /** The remainder, which has the sign of this value. */
    default Expr mod(Object other) {
        return binary(Operator.REMAINDER, other);
    }

    /** Equal. Like every comparison, it is null if either side is. */
    default Expr eq(Object other) {
        return binary(Operator.EQUAL, other);
    }

    /** Not equal. */
    default Expr ne(Object other) {
        return binary(Operator.NOT_EQUAL, other);
    }

    /** Less than. */
    default Expr lt(Object other) {
        return binary(Operator.LESS, other);
    }

    /** Less than or equal. */
    default Expr le(Object other) {
        return binary(Operator.LESS_OR_EQUAL, other);
    }

    /** Greater than. */
    default Expr gt(Object other) {
        return binary(Operator.GREATER, other);
    }

    /** Greater than or equal. */
    default Expr ge(Object other) {
        return binary(Operator.GREATER_OR_EQUAL, other);
    }

    /** False if either is false, even beside a null. */
    default Expr and(Expr other) {
        return binary(Operator.AND, other);
    }

    /** True if either is true, even beside a null. */
    default Expr or(Expr other) {
        return binary(Operator.OR, other);
    }

    /** The opposite. That of null is null. */
    default Expr not() {
        return new Not(self());
    }

    /** Both ends count. */
    default Expr between(Object low, Object high) {
        return ge(low).and(le(high));
    }

    /** Whether it equals one of these. */
    default Expr isIn(Object... candidates) {
        return isIn(Arrays.asList(candidates));
    }

    /** Whether it equals one of a collection. */
    default Expr isIn(Collection<?> candidates) {
        return candidates.isEmpty()
                ? Literal.FALSE
                : new In(self(), candidates.stream().map(Expr::of).toList());
    }

    /** Matches a pattern, in which {@code %} is any text and {@code _} one character. */
    default Expr like(String pattern) {
        return new Like(self(), Literal.of(pattern));
    }

    /** True or false, never null. */
    default Expr isNull() {
        return new IsNull(self());
    }

    /** The opposite of {@link #isNull}. */
    default Expr isNotNull() {
        return isNull().not();
    }

    /** This value, or the replacement where it is null. */
    default Expr fillNull(Object replacement) {
        return new Call(ScalarFunction.COALESCE, List.of(self(), Expr.of(replacement)));
    }

    /** A value that does not fit is an error. */
    default Expr cast(DataType type) {
        return new Cast(self(), type, false);
    }

    /** A value that does not fit becomes null. */
    default Expr tryCast(DataType type) {
        return new Cast(self(), type, true);
    }

    /** Keeps this many digits after the point. A half goes away from zero. */
    default Expr round(int digits) {
        return new Call(ScalarFunction.ROUND, List.of(self(), Literal.of(digits)));
    }

    /** The value without its sign. */
    default Expr abs() {
        return call(ScalarFunction.ABS);
    }

    /** In capitals, the same in every locale. */
    default Expr upper() {
        return call(ScalarFunction.UPPER);
    }

    /** In small letters, the same in every locale. */
    default Expr lower() {
        return call(ScalarFunction.LOWER);
    }

    /** The code points of a text, or the bytes of a BLOB. */
    default Expr length() {
        return call(ScalarFunction.LENGTH);
    }

    /** The year of a date, a timestamp or an instant. */
    default Expr year() {
        return call(ScalarFunction.YEAR);
    }

    /** The month, from 1 to 12. */
    default Expr month() {
        return call(ScalarFunction.MONTH);
    }

    /** The day of the month. */
    default Expr day() {
        return call(ScalarFunction.DAY);
    }

    /** Counts the values that are not null. */
    default Expr count() {
        return new AggregateCall(AggregateFunction.COUNT, self());
    }

    /** Counts the different values that are not null. */
    default Expr countDistinct() {
        return new AggregateCall(AggregateFunction.COUNT, self(), true, 0.5);
    }

    /** The sum, which is exact for integers and decimals. Of no values it is null. */
    default Expr sum() {
        return new AggregateCall(AggregateFunction.SUM, self());
    }

    /** The mean, as a DOUBLE. */
    default Expr mean() {
        return new AggregateCall(AggregateFunction.AVG, self());
    }

    /** The least value. */
    default Expr min() {
        return new AggregateCall(AggregateFunction.MIN, self());
    }

    /** The greatest value. */
    default Expr max() {
        return new AggregateCall(AggregateFunction.MAX, self());
    }

    /** The variance of a sample: it divides by n - 1. */
    default Expr variance() {
        return new AggregateCall(AggregateFunction.VARIANCE, self());
    }

    /** The square root of the {@link #variance}. */
    default Expr stddev() {
        return new AggregateCall(AggregateFunction.STDDEV, self());
    }

    /** The middle value, or the mean of the middle two. */
    default Expr median() {
        return new AggregateCall(AggregateFunction.MEDIAN, self());
    }

    /** A sort key with the least first, and nulls last. */
    default SortKey asc() {
        return new SortKey(self(), false, false);
    }

    /** A sort key with the greatest first, and nulls last. */
    default SortKey desc() {
        return new SortKey(self(), true, false);
    }

    private Expr binary(Operator operator, Object other) {
        return new Binary(operator, self(), Expr.of(other));
    }

    private Expr call(ScalarFunction function) {
        return new Call(function, List.of(self()));
    }
}

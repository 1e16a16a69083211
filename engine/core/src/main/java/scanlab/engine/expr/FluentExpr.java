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
    Expr self();

    default Expr as(String name) {
        return new Alias(self().withoutAlias(), name);
    }

    default Expr plus(Object other) {
        return binary(Operator.ADD, other);
    }

    default Expr minus(Object other) {
        return binary(Operator.SUBTRACT, other);
    }

    default Expr times(Object other) {
        return binary(Operator.MULTIPLY, other);
    }

    /** Gives a DOUBLE, also for two integers. A FLOAT stays one unless it meets a DOUBLE. */
    default Expr dividedBy(Object other) {
        return binary(Operator.DIVIDE, other);
    }

    default Expr mod(Object other) {
        return binary(Operator.REMAINDER, other);
    }

    default Expr eq(Object other) {
        return binary(Operator.EQUAL, other);
    }

    default Expr ne(Object other) {
        return binary(Operator.NOT_EQUAL, other);
    }

    default Expr lt(Object other) {
        return binary(Operator.LESS, other);
    }

    default Expr le(Object other) {
        return binary(Operator.LESS_OR_EQUAL, other);
    }

    default Expr gt(Object other) {
        return binary(Operator.GREATER, other);
    }

    default Expr ge(Object other) {
        return binary(Operator.GREATER_OR_EQUAL, other);
    }

    default Expr and(Expr other) {
        return binary(Operator.AND, other);
    }

    default Expr or(Expr other) {
        return binary(Operator.OR, other);
    }

    default Expr not() {
        return new Not(self());
    }

    /** Both ends count. */
    default Expr between(Object low, Object high) {
        return ge(low).and(le(high));
    }

    default Expr isIn(Object... candidates) {
        return isIn(Arrays.asList(candidates));
    }

    default Expr isIn(Collection<?> candidates) {
        return candidates.isEmpty()
                ? Literal.FALSE
                : new In(self(), candidates.stream().map(Expr::of).toList());
    }

    default Expr like(String pattern) {
        return new Like(self(), Literal.of(pattern));
    }

    default Expr isNull() {
        return new IsNull(self());
    }

    default Expr isNotNull() {
        return isNull().not();
    }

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

    default Expr round(int digits) {
        return new Call(ScalarFunction.ROUND, List.of(self(), Literal.of(digits)));
    }

    default Expr abs() {
        return call(ScalarFunction.ABS);
    }

    default Expr upper() {
        return call(ScalarFunction.UPPER);
    }

    default Expr lower() {
        return call(ScalarFunction.LOWER);
    }

    default Expr length() {
        return call(ScalarFunction.LENGTH);
    }

    default Expr year() {
        return call(ScalarFunction.YEAR);
    }

    default Expr month() {
        return call(ScalarFunction.MONTH);
    }

    default Expr day() {
        return call(ScalarFunction.DAY);
    }

    /** Counts the values that are not null. */
    default Expr count() {
        return new AggregateCall(AggregateFunction.COUNT, self());
    }

    default Expr countDistinct() {
        return new AggregateCall(AggregateFunction.COUNT_DISTINCT, self());
    }

    default Expr sum() {
        return new AggregateCall(AggregateFunction.SUM, self());
    }

    default Expr mean() {
        return new AggregateCall(AggregateFunction.AVG, self());
    }

    default Expr min() {
        return new AggregateCall(AggregateFunction.MIN, self());
    }

    default Expr max() {
        return new AggregateCall(AggregateFunction.MAX, self());
    }

    default Expr variance() {
        return new AggregateCall(AggregateFunction.VARIANCE, self());
    }

    default Expr stddev() {
        return new AggregateCall(AggregateFunction.STDDEV, self());
    }

    default Expr median() {
        return new AggregateCall(AggregateFunction.MEDIAN, self());
    }

    default SortKey asc() {
        return new SortKey(self(), false, false);
    }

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

package scanlab.engine.expr;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * An expression: an immutable tree whose leaves are column names and literals. It knows nothing of any table until the
 * {@code Binder} checks it against a schema. {@code toString} gives SQL.
 */
public sealed interface Expr extends FluentExpr
        permits ColumnRef, Literal, Binary, Not, IsNull, In, Like, Case, Cast, Call, AggregateCall, Alias {

    List<Expr> children();

    /** The same node over other children, given in the order of {@link #children}. */
    Expr withChildren(List<Expr> children);

    /** The same node with {@code change} applied to each direct child. */
    default Expr mapChildren(UnaryOperator<Expr> change) {
        return withChildren(children().stream().map(change).toList());
    }

    /** The name of the column that this expression makes. */
    default String name() {
        return toString();
    }

    /** The columns that it reads, as it spells them, in order of first use. */
    default Set<String> columnNames() {
        Set<String> names = new LinkedHashSet<>();
        children().forEach(child -> names.addAll(child.columnNames()));
        return names;
    }

    default boolean containsAggregate() {
        return this instanceof AggregateCall || children().stream().anyMatch(Expr::containsAggregate);
    }

    /** The parts of {@code a AND b AND c}; any other expression is its own only part. */
    default List<Expr> conjuncts() {
        if (this instanceof Binary both && both.operator() == Operator.AND) {
            return Stream.concat(both.left().conjuncts().stream(), both.right().conjuncts().stream())
                    .toList();
        }
        return List.of(this);
    }

    @Override
    default Expr self() {
        return this;
    }
}

package scanlab.engine.expr;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.ColumnId;

/**
 * An expression: an immutable tree whose leaves are columns and literals. It knows nothing of any table until the
 * {@code TypeChecker} checks it against a schema. {@code toString} gives SQL.
 */
public sealed interface Expr extends FluentExpr
        permits ColumnRef,
                Literal,
                Binary,
                Not,
                IsNull,
                In,
                Like,
                CaseWhen,
                Cast,
                Call,
                AggregateCall,
                Alias,
                Parameter,
                Subquery {

    /** An expression as it is, and any other Java value as a literal. */
    static Expr of(@Nullable Object value) {
        return value instanceof Expr expr ? expr : Literal.of(value);
    }

    /** Its operands or arguments. A column and a literal have none. */
    default List<Expr> children() {
        return List.of();
    }

    /** The same node over other children, given in the order of {@link #children}. */
    default Expr withChildren(List<Expr> children) {
        return this;
    }

    /** The same node with {@code change} applied to each direct child. */
    default Expr mapChildren(UnaryOperator<Expr> change) {
        // A loop, not a stream: callers recurse through here, and a stream would add ten stack frames a level.
        List<Expr> changed = new ArrayList<>();
        for (Expr child : children()) {
            changed.add(change.apply(child));
        }
        return withChildren(changed);
    }

    /** The same tree with each column replaced by what {@code replacement} gives for it. */
    default Expr replaceColumns(Function<ColumnId, Expr> replacement) {
        return this instanceof ColumnRef column
                ? replacement.apply(column.id())
                : mapChildren(child -> child.replaceColumns(replacement));
    }

    /** The name of the column that this expression makes. */
    default String name() {
        return toString();
    }

    /** Like {@link #as}, but adds no alias where the name is right already. */
    default Expr named(String wanted) {
        return name().equals(wanted) ? this : as(wanted);
    }

    /** The expression under its alias, or itself if it has none. */
    default Expr withoutAlias() {
        return this instanceof Alias alias ? alias.value() : this;
    }

    /** The columns that it reads, as it spells them, in order of first use. */
    default Set<ColumnId> columns() {
        Set<ColumnId> columns = new LinkedHashSet<>();
        children().forEach(child -> columns.addAll(child.columns()));
        return columns;
    }

    /** Whether any part of it is an aggregate, such as a sum. */
    default boolean containsAggregate() {
        return contains(AggregateCall.class::isInstance);
    }

    /** Whether it, or any part of it, passes the test. */
    default boolean contains(Predicate<Expr> test) {
        for (Expr child : children()) {
            if (child.contains(test)) {
                return true;
            }
        }
        return test.test(this);
    }

    /** Rebuilds the tree from the leaves up, passing each part through {@code change} after its children. */
    default Expr transformUp(UnaryOperator<Expr> change) {
        return change.apply(mapChildren(child -> child.transformUp(change)));
    }

    /**
     * The parts of {@code a AND b AND c}; any other expression is its own only part. So is a run of more than
     * {@value Binary#LONGEST_PLAIN_CHAIN} terms, since a scan keeps a batch's worth of arrays for each part that it is given.
     */
    default List<Expr> conjuncts() {
        List<Expr> parts = terms(Operator.AND);
        return parts.size() > Binary.LONGEST_PLAIN_CHAIN ? List.of(this) : parts;
    }

    /** All the operands of a run of one operator, however many. */
    default List<Expr> terms(Operator operator) {
        return this instanceof Binary run && run.operator() == operator
                ? Stream.concat(run.left().terms(operator).stream(), run.right().terms(operator).stream())
                        .toList()
                : List.of(this);
    }

    @Override
    default Expr self() {
        return this;
    }
}

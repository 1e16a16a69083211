package scanlab.engine.sql;

import java.time.ZoneId;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.ColumnId;
import scanlab.engine.column.Field;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.Parameter;
import scanlab.engine.plan.Catalog;
import scanlab.engine.plan.Plan;

/**
 * What the parts of one query share while they are bound.
 *
 * @param outer the query that this part is a subquery of, if it is one
 */
record Binding(
        Catalog catalog,
        ZoneId zone,
        AtomicInteger ids,
        Map<Syntax.Derived, Plan> shared,
        @Nullable Outer outer) {
    /** The scope around a subquery, and the parameter for each column of it that the subquery has used. */
    record Outer(Scope scope, Map<ColumnId, Expr> parameters) {}

    Binding(Catalog catalog, ZoneId zone) {
        this(catalog, zone, new AtomicInteger(), new IdentityHashMap<>(), null);
    }

    Binding inside(@Nullable Outer newOuter) {
        return new Binding(catalog, zone, ids, shared, newOuter);
    }

    /** What stands for a value of the outer row. A column with no values is a NULL, which fits any type. */
    Expr newParameter(Field value) {
        return value.content() == Field.Content.NO_VALUES
                ? Literal.NULL
                : new Parameter(ids.incrementAndGet(), value.type(), value.name());
    }

    Plan planOf(Syntax.Term term) {
        Syntax.Query query = term instanceof Syntax.Query whole
                ? whole
                : new Syntax.Query(term, List.of(), OptionalLong.empty(), 0, 0, () -> "");
        return new Binder(query, this).plan();
    }
}

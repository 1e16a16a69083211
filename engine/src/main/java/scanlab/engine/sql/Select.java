package scanlab.engine.sql;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.SortKey;

/**
 * The clauses of a SELECT, before any name in them is looked up.
 *
 * @param items each an expression, perhaps under an {@link Alias}; an empty one stands for {@code *}
 */
record Select(
        boolean distinct,
        List<Optional<Expr>> items,
        From from,
        @Nullable Expr where,
        List<Expr> groupBy,
        @Nullable Expr having,
        List<OrderTerm> orderBy,
        OptionalLong limit,
        long offset) {

    /**
     * The table, and the tokens from {@code start} up to {@code end} that name it.
     *
     * @param impliedAlias for a table with no alias, the name by which columns refer to it, if any does
     */
    record From(String table, int start, int end, @Nullable String impliedAlias) {}

    /** {@code qualified} is true of {@code t.qty}, which means the table's column even where an alias is named qty. */
    record OrderTerm(SortKey key, boolean qualified) {}
}

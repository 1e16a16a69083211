package scanlab.engine.sql;

import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.SortKey;

/**
 * The syntax tree of a SELECT: its clauses, before any name in them is looked up. Positions count tokens.
 *
 * @param from the first table, and then each that is joined to it
 * @param itemsEnd where the select list ends
 * @param limitStart where LIMIT and OFFSET start, or the query ends
 */
record Select(
        boolean distinct,
        List<Item> items,
        List<From> from,
        @Nullable Expr where,
        List<Expr> groupBy,
        @Nullable Expr having,
        List<OrderTerm> orderBy,
        OptionalLong limit,
        long offset,
        int itemsEnd,
        int limitStart) {

    /** A part of the select list. */
    sealed interface Item {}

    /** An expression, perhaps under an {@code Alias}. */
    record Value(Expr expr) implements Item {}

    /** {@code t.*}, or a bare {@code *} if the table is empty. */
    record Star(String table) implements Item {}

    /**
     * A table, whose name stands from {@code start} up to {@code end}.
     *
     * @param on the condition that joins it to the tables before it
     */
    record From(String name, @Nullable String alias, Expr on, int start, int end) {
        /** With no alias, {@code data/orders.csv} answers to {@code orders}. */
        String aliasOrStem() {
            return alias != null
                    ? alias
                    : name.replaceFirst("(?s).*[/\\\\]", "").replaceFirst("(?s)(?<=.)\\..*", "");
        }
    }

    /** @param text the key as it was typed, without its direction */
    record OrderTerm(SortKey key, String text) {}
}

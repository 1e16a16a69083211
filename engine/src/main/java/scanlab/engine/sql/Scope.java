package scanlab.engine.sql;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Schema;
import scanlab.engine.error.NearestNames;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.AggregateCall;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;

/** What the names in a query mean: a column of the table, or else an alias from the select list. */
final class Scope {
    private final Schema table;
    private final Map<String, Expr> aliases = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    Scope(Schema table) {
        this.table = table;
    }

    void addAlias(String name, Expr resolved) {
        aliases.put(name, resolved);
    }

    @Nullable
    Expr alias(String name) {
        return aliases.get(name);
    }

    /** Spells each column as the table does, and puts in the expression behind each alias. */
    Expr resolve(Expr expr) {
        return Limits.check(columnsFirst(expr));
    }

    /**
     * For HAVING and ORDER BY of a grouped query. Outside keys and aggregates, an alias there hides a column, so {@code
     * sum(qty) AS qty ... HAVING qty > 5} tests the sum.
     */
    Expr resolveAfterGrouping(Expr expr, List<Expr> keys) {
        return Limits.check(aliasesFirst(expr, keys));
    }

    private Expr aliasesFirst(Expr expr, List<Expr> keys) {
        Expr plain = columnsFirst(expr);
        if (expr instanceof AggregateCall || keys.contains(plain)) {
            return plain;
        }
        return expr instanceof ColumnRef reference
                ? aliases.getOrDefault(reference.name(), plain)
                : expr.mapChildren(child -> aliasesFirst(child, keys));
    }

    private Expr columnsFirst(Expr expr) {
        if (expr instanceof ColumnRef reference) {
            return lookUp(reference.name(), false);
        }
        if (expr instanceof Binary binary
                && binary.operator().isComparison()
                && binary.right() instanceof ColumnRef right) {
            return new Binary(binary.operator(), columnsFirst(binary.left()), lookUp(right.name(), true));
        }
        return expr.mapChildren(this::columnsFirst);
    }

    /** @param mayBeText whether the name stands where people write text in the wrong quotes: {@code payment = "COD"} */
    private Expr lookUp(String name, boolean mayBeText) {
        OptionalInt position = table.find(name);
        if (position.isPresent()) {
            return new ColumnRef(table.field(position.getAsInt()).name());
        }
        Expr aliased = aliases.get(name);
        if (aliased == null) {
            Set<String> known = new LinkedHashSet<>(table.names());
            known.addAll(aliases.keySet());
            throw new ScanlabException("There is no column \"" + name + "\"." + NearestNames.suggest(name, known)
                    + (mayBeText ? " If it is text, put it in single quotes." : ""));
        }
        return aliased;
    }
}

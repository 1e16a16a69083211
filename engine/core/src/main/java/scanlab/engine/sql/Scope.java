package scanlab.engine.sql;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import scanlab.engine.column.ColumnId;
import scanlab.engine.column.Schema;
import scanlab.engine.error.NearestNames;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.AggregateCall;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;

/** What the names in a query mean: a column of one of its tables, or else an alias from the select list. */
final class Scope {
    private final boolean hasOneTable;
    private final Map<String, Expr> aliases = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<String> tables = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<ColumnId> used = new HashSet<>();
    private Schema columns = Schema.of();

    Scope(boolean hasOneTable) {
        this.hasOneTable = hasOneTable;
    }

    void addTable(String alias, Schema table) {
        if (!tables.add(alias)) {
            throw new ScanlabException("Two tables are called \"" + alias + "\". Give each an alias of its own.");
        }
        columns = columns.concat(table.inTable(alias));
    }

    void addAlias(String name, Expr resolved) {
        aliases.put(name, resolved);
    }

    /** The item of the select list that an expression names, if it is a bare name. */
    Optional<Expr> aliasOf(Expr expr) {
        return expr instanceof ColumnRef column && column.id().table().isEmpty()
                ? Optional.ofNullable(aliases.get(column.name()))
                : Optional.empty();
    }

    /** What {@code table.*} stands for, or a bare {@code *} if the name is empty. */
    List<Expr> allColumnsOf(String table) {
        if (!table.isEmpty() && !tables.contains(table)) {
            throw new ScanlabException("There is no table \"" + table + "\" in this query.");
        }
        return columns.ids().stream()
                .filter(id -> table.isEmpty() || table.equalsIgnoreCase(id.table()))
                .<Expr>map(ColumnRef::new)
                .toList();
    }

    /** The columns of a table that any name so far has meant. */
    List<String> usedColumnsOf(String table) {
        return columns.ids().stream()
                .filter(id -> id.table().equals(table) && used.contains(id))
                .map(ColumnId::name)
                .toList();
    }

    /** Gives each column its identity, and puts in the expression behind each alias. */
    Expr resolve(Expr expr) {
        return SqlLimits.check(columnsFirst(expr));
    }

    /**
     * For HAVING and ORDER BY of a grouped query. Outside keys and aggregates, an alias there hides a column, so
     * {@code sum(qty) AS qty ... HAVING qty > 5} tests the sum.
     */
    Expr resolveAfterGrouping(Expr expr, List<Expr> keys) {
        return SqlLimits.check(aliasesFirst(expr, keys));
    }

    private Expr aliasesFirst(Expr expr, List<Expr> keys) {
        Expr plain = columnsFirst(expr);
        if (expr instanceof AggregateCall || keys.contains(plain)) {
            return plain;
        }
        return expr instanceof ColumnRef
                ? aliasOf(expr).orElse(plain)
                : expr.mapChildren(child -> aliasesFirst(child, keys));
    }

    private Expr columnsFirst(Expr expr) {
        if (expr instanceof ColumnRef column) {
            return lookUp(column, "");
        }
        if (expr instanceof Binary binary
                && binary.operator().isComparison()
                && binary.right() instanceof ColumnRef right) {
            // This is where people write text in the wrong quotes: payment = "COD".
            return new Binary(
                    binary.operator(),
                    columnsFirst(binary.left()),
                    lookUp(right, " If it is text, put it in single quotes."));
        }
        return expr.mapChildren(this::columnsFirst);
    }

    private Expr lookUp(ColumnRef column, String advice) {
        if (column.id().table().isEmpty() && columns.find(column.id()).isEmpty()) {
            return aliasOf(column).orElseThrow(() -> {
                Set<String> known = new LinkedHashSet<>(columns.names());
                known.addAll(aliases.keySet());
                return new ScanlabException("There is no column \"" + column.name() + "\"."
                        + NearestNames.suggest(column.name(), known) + advice);
            });
        }
        ColumnId id = columns.ids().get(columns.indexOf(column.id()));
        used.add(id);
        // One table's columns need no telling apart, and its plan reads better without the alias.
        return new ColumnRef(hasOneTable ? ColumnId.of(id.name()) : id);
    }
}

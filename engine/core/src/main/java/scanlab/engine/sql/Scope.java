package scanlab.engine.sql;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import scanlab.engine.column.ColumnId;
import scanlab.engine.column.Schema;
import scanlab.engine.error.NearestNames;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.AggregateCall;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.Parameter;
import scanlab.engine.expr.Subquery;
import scanlab.engine.plan.Plan;

/** What the names in a query mean: a column of one of its tables, or else an alias from the select list, or else an outer query's column. */
final class Scope {
    private final Binding binding;
    private final boolean hasOneTable;
    private final Map<String, Expr> aliases = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<ColumnId> used = new HashSet<>();
    private final IdentityHashMap<Subquery.Body, Subquery> subqueries = new IdentityHashMap<>();
    private Relation visible = Relation.of("", Schema.of());

    Scope(Binding binding, boolean hasOneTable) {
        this.binding = binding;
        this.hasOneTable = hasOneTable;
    }

    /** From now on, names mean the columns of these tables. */
    void see(Relation tables) {
        visible = tables;
    }

    boolean uses(ColumnId column) {
        return used.contains(column);
    }

    /** Notes the columns that an expression needs. One table's need no telling apart, and its plan reads better without the alias. */
    Expr use(Expr found) {
        used.addAll(found.columns());
        return hasOneTable ? found.replaceColumns(column -> new ColumnRef(column.name())) : found;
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
        if (table.isEmpty() ? visible.hasTable("") : !visible.hasTable(table)) {
            throw new ScanlabException(
                    table.isEmpty()
                            ? "SELECT * needs a table. Name one after FROM."
                            : "There is no table \"" + table + "\" in this query.");
        }
        return table.isEmpty()
                ? visible.star()
                : visible.columns().ids().stream()
                        .filter(id -> table.equalsIgnoreCase(id.table()))
                        .<Expr>map(ColumnRef::new)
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
        if (expr instanceof ColumnRef) {
            return aliasOf(expr).orElse(plain);
        }
        Expr inside = expr.mapChildren(child -> aliasesFirst(child, keys));
        return inside instanceof Subquery subquery ? bind(subquery) : inside;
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
        Expr inside = expr.mapChildren(this::columnsFirst);
        if (inside instanceof AggregateCall
                && inside.columns().isEmpty()
                && inside.contains(Parameter.class::isInstance)) {
            throw Refusals.of(expr + " in a subquery, over nothing but the outer query's columns");
        }
        return inside instanceof Subquery subquery ? bind(subquery) : inside;
    }

    /** Binds a subquery's body, once, and adds the columns that it takes from here to its arguments. */
    private Expr bind(Subquery written) {
        Subquery bound = subqueries.computeIfAbsent(written.body(), body -> {
            Binding.Outer outer = new Binding.Outer(this, new LinkedHashMap<>());
            Plan plan = binding.inside(outer).planOf((Syntax.Query) body);
            if (written.kind() != Subquery.Kind.EXISTS && plan.schema().size() != 1) {
                throw new ScanlabException(
                        "The subquery (" + body + ") has " + plan.schema().size() + " columns, where one is needed.");
            }
            outer.parameters().values().removeIf(Literal.class::isInstance);
            return new Subquery(
                    written.kind(),
                    written.comparison(),
                    new Subqueries.Bound(
                            plan,
                            outer.parameters().values().stream()
                                    .map(Parameter.class::cast)
                                    .toList(),
                            body),
                    outer.parameters().keySet().stream()
                            .map(column -> use(new ColumnRef(column)))
                            .toList());
        });
        return bound.withChildren(Stream.concat(written.arguments().stream(), bound.arguments().stream())
                .toList());
    }

    private Expr lookUp(ColumnRef column, String advice) {
        return visible.find(column.id())
                .map(this::use)
                .or(() -> aliasOf(column))
                .or(() -> inOuterQuery(column.id()))
                .orElseThrow(() -> {
                    if (!column.id().table().isEmpty()) {
                        // This throws, and tells a missing table from a missing column.
                        visible.columns().indexOf(column.id());
                    }
                    Set<String> known = new LinkedHashSet<>(visible.columns().names());
                    known.addAll(aliases.keySet());
                    return new ScanlabException("There is no column \"" + column.name() + "\"."
                            + NearestNames.suggest(column.name(), known) + advice);
                });
    }

    private Optional<Expr> inOuterQuery(ColumnId name) {
        Binding.Outer outer = binding.outer();
        if (outer == null) {
            return Optional.empty();
        }
        Relation tables = outer.scope().visible;
        return tables.find(name)
                .map(found -> found.replaceColumns(column -> outer.parameters()
                        .computeIfAbsent(
                                column,
                                first -> binding.newParameter(
                                        tables.columns().field(column).requireReadable()))))
                .or(() -> outer.scope().inOuterQuery(name));
    }
}

package scanlab.engine.sql;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.Alias;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;
import scanlab.engine.plan.Catalog;
import scanlab.engine.plan.FilterNode;
import scanlab.engine.plan.Grouping;
import scanlab.engine.plan.JoinNode;
import scanlab.engine.plan.LimitNode;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ProjectNode;
import scanlab.engine.plan.SortNode;
import scanlab.engine.plan.UniqueNames;

/**
 * Turns a syntax tree into a logical plan. It looks tables up in the catalog and columns in the {@link Scope}, and stacks
 * the steps in the order in which SQL defines them: FROM, WHERE, GROUP BY, HAVING, DISTINCT, the select list, ORDER BY,
 * LIMIT. It tries nothing clever; that is the optimizer's job.
 */
final class Binder {
    private final Select select;
    private final Scope scope;
    private final List<Plan> tables = new ArrayList<>();
    private final List<Expr> joinConditions = new ArrayList<>();
    private final UniqueNames usedNames = new UniqueNames();
    private final List<String> outputNames = new ArrayList<>();

    /** The select list, then what only ORDER BY needs. Each grouping step rewrites them to use its own columns. */
    private final List<Expr> columns = new ArrayList<>();

    /** For each term of ORDER BY, its place in {@link #columns}. */
    private final List<Integer> sortColumns = new ArrayList<>();

    private final @Nullable Expr where;
    private final List<Expr> keys;
    private final @Nullable Expr having;
    private final boolean isGrouped;

    /** Resolves every name. */
    Binder(Select select, Catalog catalog) {
        this.select = select;
        this.scope = new Scope(select.from().size() == 1);
        for (Select.From from : select.from()) {
            Plan table = catalog.table(from.name());
            tables.add(table);
            scope.addTable(from.aliasOrStem(), table.schema());
            joinConditions.add(scope.resolve(from.on()));
        }
        for (Select.Item item : select.items()) {
            if (item instanceof Select.Star star) {
                scope.allColumnsOf(star.table()).forEach(this::addOutput);
            } else if (item instanceof Select.Value value) {
                addOutput(value.expr());
            }
        }
        where = select.where() == null ? null : scope.resolve(select.where());
        keys = select.groupBy().stream()
                .map(key -> atPosition(key, "GROUP BY").orElseGet(() -> scope.resolve(key)))
                .toList();
        having = select.having() == null ? null : scope.resolveAfterGrouping(select.having(), keys);
        isGrouped = !keys.isEmpty()
                || having != null
                || columns.stream().anyMatch(Expr::containsAggregate)
                || select.orderBy().stream().anyMatch(term -> term.key().value().containsAggregate());
        for (Select.OrderTerm term : select.orderBy()) {
            Expr value = sortValue(term.key().value());
            if (!columns.contains(value)) {
                columns.add(value);
            }
            sortColumns.add(columns.indexOf(value));
        }
    }

    int outputCount() {
        return outputNames.size();
    }

    List<Integer> sortColumns() {
        return List.copyOf(sortColumns);
    }

    Plan plan() {
        Plan plan = where == null ? joinTables() : new FilterNode(joinTables(), where);
        if (isGrouped) {
            Grouping groups = grouping(keys, "must be in GROUP BY, or inside an aggregate such as min or sum.");
            Expr wanted = having == null ? null : groups.above(having);
            plan = wanted == null ? groups.over(plan) : new FilterNode(groups.over(plan), wanted);
        }
        if (select.distinct()) {
            plan = grouping(
                            columns.subList(0, outputCount()),
                            "must be in the select list for SELECT DISTINCT to order by it.")
                    .over(plan);
        }
        List<String> names = new ArrayList<>(outputNames);
        columns.subList(names.size(), columns.size()).forEach(hidden -> names.add(usedNames.claim(hidden.name())));
        plan = ProjectNode.unlessIdentity(
                plan,
                IntStream.range(0, names.size())
                        .mapToObj(index -> columns.get(index).named(names.get(index)))
                        .toList());
        if (!sortColumns.isEmpty()) {
            Iterator<Integer> place = sortColumns.iterator();
            plan = new SortNode(
                    plan,
                    select.orderBy().stream()
                            .map(term -> term.key().mapValue(typed -> new ColumnRef(names.get(place.next()))))
                            .toList());
        }
        if (select.limit().isPresent() || select.offset() > 0) {
            plan = new LimitNode(plan, select.offset(), select.limit().orElse(Long.MAX_VALUE));
        }
        return names.size() == outputCount() ? plan : new ProjectNode(plan, ColumnRef.all(outputNames));
    }

    /** Under a join, a step above each table gives its columns the table's alias. */
    private Plan joinTables() {
        Plan joined = tables.size() == 1 ? tables.get(0) : withAlias(0);
        for (int table = 1; table < tables.size(); table++) {
            joined = new JoinNode(joined, withAlias(table), joinConditions.get(table));
        }
        return joined;
    }

    private Plan withAlias(int table) {
        String alias = select.from().get(table).aliasOrStem();
        return new ProjectNode(tables.get(table), ColumnRef.all(scope.usedColumnsOf(alias)), alias);
    }

    private void addOutput(Expr item) {
        Expr value = scope.resolve(item.withoutAlias());
        if (item instanceof Alias alias) {
            scope.addAlias(alias.name(), value);
        }
        // A column is named as its table spells it, and anything else as it was typed, less the names of tables.
        boolean isColumn = item instanceof ColumnRef
                && value instanceof ColumnRef
                && value.name().equalsIgnoreCase(item.name());
        outputNames.add(usedNames.claim(
                isColumn
                        ? value.name()
                        : item.replaceColumns(id -> new ColumnRef(id.name())).name()));
        columns.add(value);
    }

    /** Starts a step that groups, and rewrites the columns to be computed from its result. */
    private Grouping grouping(List<Expr> by, String remedy) {
        Map<Expr, String> preferredNames = new HashMap<>();
        for (int index = 0; index < outputCount(); index++) {
            preferredNames.putIfAbsent(columns.get(index), outputNames.get(index));
        }
        Grouping grouping = new Grouping(by, preferredNames, remedy);
        columns.replaceAll(grouping::above);
        return grouping;
    }

    /** A name that stands alone in ORDER BY means an alias before it means a column. */
    private Expr sortValue(Expr value) {
        if (value instanceof Literal literal && !(literal.value() instanceof Long)) {
            throw new ScanlabException("ORDER BY " + value
                    + " orders by a constant, which does nothing. Put a column's name in double quotes.");
        }
        return scope.aliasOf(value)
                .or(() -> atPosition(value, "ORDER BY"))
                .orElseGet(() -> isGrouped ? scope.resolveAfterGrouping(value, keys) : scope.resolve(value));
    }

    /** The item of the select list that a whole number stands for. */
    private Optional<Expr> atPosition(Expr term, String clause) {
        if (!(term instanceof Literal literal && literal.value() instanceof Long position)) {
            return Optional.empty();
        }
        if (position < 1 || position > outputCount()) {
            throw new ScanlabException(
                    clause + " " + position + " is not a position in the select list. Use 1 to " + outputCount() + ".");
        }
        return Optional.of(columns.get(position.intValue() - 1));
    }
}

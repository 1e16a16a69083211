package scanlab.engine.sql;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.Alias;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;
import scanlab.engine.plan.FilterNode;
import scanlab.engine.plan.Grouping;
import scanlab.engine.plan.LimitNode;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ProjectNode;
import scanlab.engine.plan.SortNode;
import scanlab.engine.plan.UniqueNames;

/**
 * Builds the plan of a SELECT, in the order in which SQL defines it: WHERE, GROUP BY, HAVING, DISTINCT, the select list,
 * ORDER BY, LIMIT. It tries nothing clever; that is the optimizer's job.
 */
final class Planner {
    private final Select select;
    private final Scope scope;
    private final UniqueNames usedNames = new UniqueNames();
    private final List<String> outputNames = new ArrayList<>();

    /** The select list, then what only ORDER BY needs. Each grouping step rewrites them to use its own columns. */
    private final List<Expr> columns = new ArrayList<>();

    private final List<Expr> keys;
    private final boolean isGrouped;

    /** For each term of ORDER BY, its place in {@link #columns}. */
    private final List<Integer> sortColumns = new ArrayList<>();

    Planner(Select select, Schema table) {
        this.select = select;
        this.scope = new Scope(table);
        for (Optional<Expr> item : select.items()) {
            item.ifPresentOrElse(this::addOutput, () -> table.names().forEach(name -> addOutput(new ColumnRef(name))));
        }
        keys = select.groupBy().stream()
                .map(key -> atPosition(key, "GROUP BY").orElseGet(() -> scope.resolve(key)))
                .toList();
        isGrouped = !keys.isEmpty()
                || select.having() != null
                || columns.stream().anyMatch(Expr::containsAggregate)
                || select.orderBy().stream().anyMatch(term -> term.key().value().containsAggregate());
        for (Select.OrderTerm term : select.orderBy()) {
            Expr value = sortValue(term);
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

    Plan plan(Plan input) {
        Plan plan = select.where() == null ? input : new FilterNode(input, scope.resolve(select.where()));
        if (isGrouped) {
            plan = group(plan);
        }
        if (select.distinct()) {
            Grouping distinct = grouping(
                    columns.subList(0, outputNames.size()),
                    "must be in the select list for SELECT DISTINCT to order by it.");
            columns.replaceAll(distinct::above);
            plan = distinct.over(plan);
        }
        List<String> names = new ArrayList<>(outputNames);
        columns.subList(names.size(), columns.size()).forEach(hidden -> names.add(usedNames.claim(hidden.name())));
        plan = ProjectNode.unlessIdentity(
                plan,
                IntStream.range(0, names.size())
                        .mapToObj(index -> columns.get(index).named(names.get(index)))
                        .toList());
        if (!sortColumns.isEmpty()) {
            plan = new SortNode(
                    plan,
                    IntStream.range(0, sortColumns.size())
                            .mapToObj(term -> select.orderBy()
                                    .get(term)
                                    .key()
                                    .withValue(new ColumnRef(names.get(sortColumns.get(term)))))
                            .toList());
        }
        if (select.limit().isPresent() || select.offset() > 0) {
            plan = new LimitNode(plan, select.offset(), select.limit().orElse(Long.MAX_VALUE));
        }
        return names.size() == outputNames.size() ? plan : new ProjectNode(plan, ColumnRef.all(outputNames));
    }

    private void addOutput(Expr item) {
        Expr value = scope.resolve(item.withoutAlias());
        if (item instanceof Alias alias) {
            scope.addAlias(alias.name(), value);
        }
        outputNames.add(usedNames.claim(
                item instanceof ColumnRef
                                && value instanceof ColumnRef column
                                && column.name().equalsIgnoreCase(item.name())
                        ? column.name()
                        : item.name()));
        columns.add(value);
    }

    private Plan group(Plan input) {
        Grouping grouping = grouping(keys, "must be in GROUP BY, or inside an aggregate such as min or sum.");
        columns.replaceAll(grouping::above);
        Expr having =
                select.having() == null ? null : grouping.above(scope.resolveAfterGrouping(select.having(), keys));
        Plan groups = grouping.over(input);
        return having == null ? groups : new FilterNode(groups, having);
    }

    private Grouping grouping(List<Expr> by, String remedy) {
        Map<Expr, String> preferredNames = new HashMap<>();
        for (int index = 0; index < outputNames.size(); index++) {
            preferredNames.putIfAbsent(columns.get(index), outputNames.get(index));
        }
        return new Grouping(by, preferredNames, remedy);
    }

    /** A name that stands alone in ORDER BY means an alias before it means a column. */
    private Expr sortValue(Select.OrderTerm term) {
        Expr value = term.key().value();
        Expr aliased = value instanceof ColumnRef column && !term.qualified() ? scope.alias(column.name()) : null;
        if (aliased != null) {
            return aliased;
        }
        if (value instanceof Literal literal && !(literal.value() instanceof Long)) {
            throw new ScanlabException("ORDER BY " + value
                    + " orders by a constant, which does nothing. Put a column's name in double quotes.");
        }
        return atPosition(value, "ORDER BY")
                .orElseGet(() -> isGrouped ? scope.resolveAfterGrouping(value, keys) : scope.resolve(value));
    }

    /** The item of the select list that a whole number stands for. */
    private Optional<Expr> atPosition(Expr term, String clause) {
        if (!(term instanceof Literal literal && literal.value() instanceof Long position)) {
            return Optional.empty();
        }
        if (position < 1 || position > outputNames.size()) {
            throw new ScanlabException(clause + " " + position + " is not a position in the select list. Use 1 to "
                    + outputNames.size() + ".");
        }
        return Optional.of(columns.get(position.intValue() - 1));
    }
}

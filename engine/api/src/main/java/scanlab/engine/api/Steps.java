package scanlab.engine.api;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.plan.Grouping;
import scanlab.engine.plan.JoinNode;
import scanlab.engine.plan.JoinType;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ProjectNode;
import scanlab.engine.plan.SortNode;

/** The plan steps behind the fluent methods that need more than one node, or a look at their input's columns. */
final class Steps {
    static final String NOT_A_KEY = "must be a key of groupBy, or inside an aggregate such as min or sum.";

    private Steps() {}

    /** Aggregates among the columns make the whole input one group. */
    static Plan select(Plan input, List<Expr> columns) {
        if (columns.stream().anyMatch(Expr::containsAggregate)) {
            return aggregate(input, List.of(), columns);
        }
        return checked(new ProjectNode(input, columns));
    }

    static Plan withColumns(Plan input, List<Expr> changes) {
        requireDistinct(changes.stream().map(Expr::name).toList());
        Schema schema = input.schema();
        List<Expr> columns = new ArrayList<>(ColumnRef.all(schema.names()));
        for (Expr change : changes) {
            schema.find(change.name()).ifPresentOrElse(index -> columns.set(index, change), () -> columns.add(change));
        }
        return new ProjectNode(input, columns);
    }

    static Plan drop(Plan input, List<String> names) {
        List<String> kept = new ArrayList<>(input.schema().names());
        kept.removeAll(input.schema().select(names).names());
        return select(input, ColumnRef.all(kept));
    }

    static Plan rename(Plan input, String name, String newName) {
        List<Expr> columns = new ArrayList<>(ColumnRef.all(input.schema().names()));
        int index = input.schema().indexOf(name);
        columns.set(index, columns.get(index).as(newName));
        return select(input, columns);
    }

    static Plan valueCounts(Plan input, String column) {
        Expr value = Scanlab.col(column);
        Plan counted = aggregate(input, List.of(value), List.of(Scanlab.count().as("count")));
        return new SortNode(counted, List.of(Scanlab.col("count").desc(), value.asc()));
    }

    /** Each value may compute with aggregates, as {@code sum(a) / count(*)} does. */
    static Plan aggregate(Plan input, List<Expr> keys, List<Expr> values) {
        List<Expr> columns = Stream.concat(keys.stream(), values.stream()).toList();
        Map<Expr, String> names = new HashMap<>();
        columns.forEach(column -> names.putIfAbsent(column.withoutAlias(), column.name()));
        Grouping grouping = new Grouping(keys.stream().map(Expr::withoutAlias).toList(), names, NOT_A_KEY);
        List<Expr> above = columns.stream()
                .map(column -> grouping.above(column.withoutAlias()).named(column.name()))
                .toList();
        return checked(ProjectNode.unlessIdentity(grouping.over(input), above));
    }

    /** A right join keeps the right table's keys, a full join both, and any other the left's. */
    static Plan join(Plan left, Plan right, JoinType type, List<String> leftOn, List<String> rightOn) {
        Plan ours = inTable(left, "left");
        Plan theirs = inTable(right, "right");
        List<Expr> leftKeys = columnsOf(left.schema().select(leftOn), "left");
        List<Expr> rightKeys = columnsOf(right.schema().select(rightOn), "right");
        List<Expr> columns = new ArrayList<>(columnsOf(left.schema(), "left"));
        columns.removeAll(type == JoinType.RIGHT ? leftKeys : List.of());
        List<String> taken = columns.stream().map(Expr::name).toList();
        for (Expr column : type.onlyFilters() ? List.<Expr>of() : columnsOf(right.schema(), "right")) {
            if (type.keepsUnmatchedRight() || !rightKeys.contains(column)) {
                columns.add(taken.contains(column.name()) ? column.as(column.name() + "_right") : column);
            }
        }
        Expr on = Binary.allOf(IntStream.range(0, leftKeys.size())
                .mapToObj(key -> leftKeys.get(key).eq(rightKeys.get(key)))
                .toList());
        return checked(new ProjectNode(new JoinNode(ours, theirs, type, on), columns));
    }

    private static Plan inTable(Plan input, String table) {
        return new ProjectNode(input, ColumnRef.all(input.schema().names()), table);
    }

    private static List<Expr> columnsOf(Schema schema, String table) {
        return schema.inTable(table).ids().stream().<Expr>map(ColumnRef::new).toList();
    }

    static void requireDistinct(List<String> names) {
        if (names.isEmpty()) {
            throw new ScanlabException("Give at least one column.");
        }
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            if (!seen.add(name)) {
                throw new ScanlabException("Two columns would be named \"" + name + "\". Give one another name.");
            }
        }
    }

    private static Plan checked(Plan plan) {
        requireDistinct(plan.schema().names());
        return plan;
    }
}

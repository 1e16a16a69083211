package scanlab.engine.optimizer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.ColumnId;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Operator;
import scanlab.engine.expr.Parameter;
import scanlab.engine.expr.TypeChecker;
import scanlab.engine.plan.AggregateNode;
import scanlab.engine.plan.ApplyNode;
import scanlab.engine.plan.FilterNode;
import scanlab.engine.plan.JoinNode;
import scanlab.engine.plan.JoinType;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ProjectNode;
import scanlab.engine.plan.SortNode;
import scanlab.engine.plan.UnaryNode;

/** What ties one subquery to its outer row, and the way to pull that up through the subquery's steps. */
final class Correlation {
    private final ApplyNode apply;
    private int keys;

    /** A plan that is free of the outer row, and the conditions that its rows must still meet. */
    record Pulled(Plan plan, List<Expr> conditions) {}

    Correlation(ApplyNode apply) {
        this.apply = apply;
    }

    boolean isIn(Plan plan) {
        return plan.steps().stream()
                .flatMap(step -> step.expressions().stream())
                .anyMatch(this::isIn);
    }

    private boolean isIn(Expr expr) {
        return expr.contains(
                part -> part instanceof Parameter parameter && apply.arguments().containsKey(parameter));
    }

    Expr onOuterRow(List<Expr> conditions) {
        return Binary.allOf(conditions)
                .transformUp(part ->
                        part instanceof Parameter parameter ? apply.arguments().getOrDefault(parameter, part) : part);
    }

    /**
     * Null where some condition cannot pass a step.
     *
     * @param total the one aggregate without keys that may get some
     */
    @Nullable
    Pulled pullUp(Plan step, @Nullable AggregateNode total) {
        if (!isIn(step)) {
            return new Pulled(step, List.of());
        }
        Pulled below = step instanceof UnaryNode || step instanceof JoinNode
                ? pullUp(step.inputs().get(0), total)
                : null;
        if (below == null || step instanceof SortNode) {
            return below;
        }
        if (step instanceof FilterNode filter) {
            Map<Boolean, List<Expr>> parts =
                    filter.condition().terms(Operator.AND).stream().collect(Collectors.partitioningBy(this::isIn));
            return new Pulled(
                    FilterNode.over(below.plan(), requireNonNull(parts.get(false))),
                    both(below.conditions(), requireNonNull(parts.get(true))));
        }
        if (step instanceof JoinNode join) {
            boolean isInner = join.type() == JoinType.INNER;
            Pulled right = isInner
                    ? pullUp(join.right(), total)
                    : isIn(join.right()) ? null : new Pulled(join.right(), List.of());
            if (right == null || join.type().keepsUnmatchedRight() || (!isInner && isIn(join.condition()))) {
                return null;
            }
            Map<Boolean, List<Expr>> parts =
                    join.condition().terms(Operator.AND).stream().collect(Collectors.partitioningBy(this::isIn));
            return new Pulled(
                    join.with(join.type(), Binary.allOf(requireNonNull(parts.get(false))))
                            .withInputs(List.of(below.plan(), right.plan())),
                    both(both(below.conditions(), right.conditions()), requireNonNull(parts.get(true))));
        }
        if (step.expressions().stream().anyMatch(this::isIn)) {
            return null;
        }
        if (step instanceof ProjectNode project) {
            return project(below, project.columns(), project.table());
        }
        return step instanceof AggregateNode groups && (!groups.keys().isEmpty() || groups.equals(total))
                ? group(below, groups)
                : null;
    }

    /** These columns, and after them those that the conditions need. */
    Pulled project(Pulled below, List<Expr> columns, String table) {
        Map<ColumnId, Expr> passedOn = new LinkedHashMap<>();
        List<Expr> all = new ArrayList<>(columns);
        for (ColumnId column : Binary.allOf(below.conditions()).columns()) {
            String name = newName(column.name());
            all.add(new ColumnRef(column).as(name));
            passedOn.put(column, new ColumnRef(new ColumnId(table, name)));
        }
        return new Pulled(
                new ProjectNode(below.plan(), all, table),
                below.conditions().stream()
                        .map(condition -> condition.replaceColumns(column -> requireNonNull(passedOn.get(column))))
                        .toList());
    }

    /** The rows where {@code x} equals the outer row's value are those of one group of {@code x}. Only equalities can pass so. */
    private @Nullable Pulled group(Pulled below, AggregateNode groups) {
        List<Expr> groupKeys = new ArrayList<>(groups.keys());
        List<Expr> conditions = new ArrayList<>();
        for (Expr condition : below.conditions()) {
            if (!(TypeChecker.checkCondition(condition, below.plan().schema()) instanceof Binary test
                    && test.operator() == Operator.EQUAL)) {
                return null;
            }
            Binary innerFirst = isIn(test.left()) ? test.mirrored() : test;
            if (isIn(innerFirst.left()) || !innerFirst.right().columns().isEmpty()) {
                return null;
            }
            String name = newName("key");
            groupKeys.add(innerFirst.left().as(name));
            conditions.add(new ColumnRef(name).eq(innerFirst.right()));
        }
        return new Pulled(new AggregateNode(below.plan(), groupKeys, groups.aggregates()), conditions);
    }

    private String newName(String like) {
        return like.replaceFirst("#.*", "") + "#" + apply.table() + "." + ++keys;
    }

    private static List<Expr> both(List<Expr> first, List<Expr> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}

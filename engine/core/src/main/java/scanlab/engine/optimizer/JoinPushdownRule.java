package scanlab.engine.optimizer;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import scanlab.engine.column.ColumnId;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.Operator;
import scanlab.engine.plan.FilterNode;
import scanlab.engine.plan.JoinNode;
import scanlab.engine.plan.JoinType;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ProjectNode;

/**
 * Moves each condition through the joins below it, to the one table that it is about. A join then sees fewer rows. Without
 * this rule, {@code FROM a, b WHERE a.k = b.k} pairs every row with every row before it tests any.
 */
final class JoinPushdownRule implements Rule {
    @Override
    public String name() {
        return "join-pushdown";
    }

    @Override
    public Plan apply(Plan plan) {
        return plan.steps().stream().anyMatch(JoinNode.class::isInstance) ? push(List.of(), plan) : plan;
    }

    /** A plan that gives the rows of {@code step} that meet the conditions. */
    private static Plan push(List<Expr> conditions, Plan step) {
        if (step instanceof FilterNode filter) {
            return push(
                    Stream.concat(partsOf(filter.condition()).stream(), conditions.stream())
                            .toList(),
                    filter.input());
        }
        if (step instanceof JoinNode join) {
            return pushThrough(conditions, join);
        }
        if (step instanceof ProjectNode project && project.steps().stream().anyMatch(JoinNode.class::isInstance)) {
            return project.withInput(push(
                    conditions.stream()
                            .map(condition -> onInput(condition, project))
                            .toList(),
                    project.input()));
        }
        return FilterNode.over(step.mapInputs(input -> push(List.of(), input)), conditions);
    }

    private static Expr onInput(Expr condition, ProjectNode project) {
        return project.onInput(condition).transformUp(Expr::withoutAlias);
    }

    private static Plan pushThrough(List<Expr> conditions, JoinNode join) {
        Set<ColumnId> left = Set.copyOf(join.left().schema().ids());
        Set<ColumnId> right = Set.copyOf(join.right().schema().ids());
        JoinType type = narrowed(join.type(), rejectsNulls(conditions, left), rejectsNulls(conditions, right));
        List<Expr> toLeft = new ArrayList<>();
        List<Expr> toRight = new ArrayList<>();
        List<Expr> on = new ArrayList<>();
        List<Expr> above = new ArrayList<>();
        // ON decides what matches, so it may drop the rows of a side only if those with no match are dropped anyway.
        for (Expr part : partsOf(join.condition())) {
            boolean moved = (!type.keepsUnmatchedLeft() && moveTo(toLeft, left, part))
                    || (!type.keepsUnmatchedRight() && moveTo(toRight, right, part));
            if (!moved) {
                on.add(part);
            }
        }
        // WHERE sees the nulls that an outer join puts in, so it must stay above a side that may get some.
        for (Expr part : conditions) {
            boolean moved = (!type.keepsUnmatchedRight() && moveTo(toLeft, left, part))
                    || (!type.keepsUnmatchedLeft() && moveTo(toRight, right, part));
            if (!moved) {
                (type == JoinType.INNER ? on : above).add(part);
            }
        }
        return FilterNode.over(
                join.with(type, Binary.allOf(on))
                        .withInputs(List.of(push(toLeft, join.left()), push(toRight, join.right()))),
                above);
    }

    /**
     * Tells whether the whole condition has gone to that side. Of one that has not, a part may still go:
     * {@code a.x = 1 AND b.y = 2 OR a.x = 3 AND b.y = 4} can hold only where {@code a.x = 1 OR a.x = 3}.
     */
    private static boolean moveTo(List<Expr> conditions, Set<ColumnId> side, Expr condition) {
        if (side.containsAll(condition.columns())) {
            return conditions.add(condition);
        }
        List<Expr> alternatives = condition.terms(Operator.OR).stream()
                .map(alternative -> Binary.allOf(alternative.terms(Operator.AND).stream()
                        .filter(part -> side.containsAll(part.columns()) && !PredicatePushdownRule.canFail(part))
                        .toList()))
                .toList();
        if (!alternatives.contains(Literal.TRUE)) {
            conditions.add(Binary.chain(Operator.OR, alternatives));
        }
        return false;
    }

    /** The terms of an AND, with what all the alternatives of an OR share taken out: that is often a join's key. */
    private static List<Expr> partsOf(Expr condition) {
        List<Expr> parts = new ArrayList<>();
        for (Expr part : condition.terms(Operator.AND)) {
            List<List<Expr>> alternatives = part.terms(Operator.OR).stream()
                    .map(alternative -> alternative.terms(Operator.AND))
                    .toList();
            List<Expr> shared = alternatives.get(0).stream()
                    .filter(term -> alternatives.size() > 1
                            && !PredicatePushdownRule.canFail(term)
                            && alternatives.stream().allMatch(terms -> terms.contains(term)))
                    .toList();
            parts.addAll(shared);
            parts.add(
                    shared.isEmpty()
                            ? part
                            : Binary.chain(
                                    Operator.OR,
                                    alternatives.stream()
                                            .map(terms -> Binary.allOf(terms.stream()
                                                    .filter(term -> !shared.contains(term))
                                                    .toList()))
                                            .toList()));
        }
        parts.removeIf(Literal.TRUE::equals);
        return parts;
    }

    /** An outer join need not make the rows that a filter will drop for their nulls. */
    private static JoinType narrowed(JoinType type, boolean needsLeft, boolean needsRight) {
        return switch (type) {
            case LEFT -> needsRight ? JoinType.INNER : type;
            case RIGHT -> needsLeft ? JoinType.INNER : type;
            case FULL -> needsLeft ? narrowed(JoinType.LEFT, true, needsRight) : needsRight ? JoinType.RIGHT : type;
            default -> type;
        };
    }

    private static boolean rejectsNulls(List<Expr> conditions, Set<ColumnId> side) {
        return conditions.stream()
                .filter(condition ->
                        condition instanceof Binary test && test.operator().isComparison())
                .flatMap(comparison -> comparison.children().stream())
                .anyMatch(operand -> operand instanceof ColumnRef column && side.contains(column.id()));
    }
}

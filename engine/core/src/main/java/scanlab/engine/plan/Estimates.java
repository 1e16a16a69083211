package scanlab.engine.plan;

import scanlab.engine.expr.Binary;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.In;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.Not;

/**
 * About how many rows a step gives, from the sizes of the tables alone. These are the rules of thumb of System R (1979).
 * They are often wrong by a factor of ten, which {@code --stats} shows, and still tell a small input from a large one.
 */
public final class Estimates {
    private static final double EQUAL = 0.1;
    private static final double RANGE = 1 / 3.0;
    private static final double ROWS_IN_GROUP = 4;

    private Estimates() {}

    public static double rows(Plan step) {
        if (step instanceof ScanNode scan) {
            return Math.min(
                    (double) scan.limit(),
                    (double) scan.source().estimatedRows() * (scan.filter() == null ? 1 : share(scan.filter())));
        }
        if (step instanceof JoinNode join) {
            return rowsOf(join);
        }
        if (step instanceof UnionNode) {
            return step.inputs().stream().mapToDouble(Estimates::rows).sum();
        }
        double input = rows(step.inputs().get(0));
        if (step instanceof FilterNode filter) {
            return input * share(filter.condition());
        }
        if (step instanceof AggregateNode groups) {
            return groups.keys().isEmpty() ? 1 : input / ROWS_IN_GROUP;
        }
        return Math.min(
                input,
                step instanceof LimitNode limit
                        ? (double) limit.count()
                        : step instanceof TopKNode top ? (double) top.count() : input);
    }

    /** The share of rows that meet a condition. Its parts are taken to be independent. */
    public static double share(Expr condition) {
        if (condition instanceof Binary binary) {
            return switch (binary.operator()) {
                case AND -> share(binary.left()) * share(binary.right());
                case OR -> 1 - (1 - share(binary.left())) * (1 - share(binary.right()));
                case EQUAL -> EQUAL;
                case NOT_EQUAL -> 1 - EQUAL;
                default -> RANGE;
            };
        }
        if (condition instanceof In in) {
            return 1 - Math.pow(1 - EQUAL, in.candidates().size());
        }
        return condition instanceof Not not ? 1 - share(not.condition()) : condition.equals(Literal.TRUE) ? 1 : EQUAL;
    }

    /** The rows of the table that a value comes from, before any filter: it can have no more different values. */
    public static double mostValues(Plan step, Expr value) {
        if (step instanceof ScanNode scan) {
            return (double) scan.source().estimatedRows();
        }
        if (step instanceof ProjectNode project) {
            return mostValues(project.input(), project.onInput(value));
        }
        if (step instanceof AggregateNode || step instanceof UnionNode) {
            return step.scans().stream()
                    .mapToDouble(scan -> mostValues(scan, value))
                    .max()
                    .orElseThrow();
        }
        return step.inputs().stream()
                .filter(input ->
                        step instanceof UnaryNode || input.schema().ids().containsAll(value.columns()))
                .findFirst()
                .map(input -> mostValues(input, value))
                .orElseGet(() -> rows(step));
    }

    /** A join's key is taken to be unique in the smaller table, as a primary key is. */
    private static double rowsOf(JoinNode join) {
        double left = rows(join.left());
        double right = rows(join.right());
        JoinKeys keys =
                JoinKeys.of(join.condition(), join.left().schema(), join.right().schema());
        double values = 1;
        for (int key = 0; key < keys.left().size(); key++) {
            values = Math.max(
                    values,
                    Math.min(
                            mostValues(join.left(), keys.left().get(key)),
                            mostValues(join.right(), keys.right().get(key))));
        }
        double matchesEach = right / values * share(keys.others());
        return switch (join.type()) {
            case INNER -> left * matchesEach;
            case LEFT -> left * Math.max(1, matchesEach);
            case RIGHT -> Math.max(right, left * matchesEach);
            case FULL -> Math.max(left + right, left * matchesEach);
            case SEMI -> left * Math.min(1, matchesEach);
            case ANTI -> left * Math.max(RANGE, 1 - matchesEach);
            case MARK, SINGLE -> left;
        };
    }
}

package scanlab.engine.optimizer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import scanlab.engine.column.ColumnId;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Operator;
import scanlab.engine.plan.Estimates;
import scanlab.engine.plan.JoinNode;
import scanlab.engine.plan.JoinType;
import scanlab.engine.plan.Plan;

/** The inputs of some inner joins as the nodes of a graph, whose edges are the conditions between them. */
final class JoinGraph {
    /** Inputs that have been joined so far. */
    private record Part(Plan plan, BitSet inputs, double rows) {}

    /** @param values for an equality of two inputs, how many different values its key has; else 0 */
    private record Edge(Expr condition, BitSet inputs, double values) {}

    private final List<Part> parts = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();
    private final Map<ColumnId, Integer> inputOfColumn = new HashMap<>();

    JoinGraph(List<Plan> inputs, List<Expr> conditions) {
        for (Plan input : inputs) {
            BitSet own = new BitSet();
            own.set(parts.size());
            input.schema().ids().forEach(column -> inputOfColumn.put(column, parts.size()));
            parts.add(new Part(input, own, Math.max(1, Estimates.rows(input))));
        }
        Map<Expr, Double> values =
                countValues(conditions.stream().filter(this::isKey).toList());
        for (Expr condition : conditions) {
            edges.add(new Edge(
                    condition,
                    inputsOf(condition),
                    isKey(condition)
                            ? requireNonNull(values.get(condition.children().get(0)))
                            : 0));
        }
    }

    Plan joinGreedily() {
        while (parts.size() > 1) {
            List<Part> pair = edges.stream()
                    .map(edge -> parts.stream()
                            .filter(part -> part.inputs().intersects(edge.inputs()))
                            .toList())
                    .filter(ends -> ends.size() == 2)
                    .min(Comparator.comparingDouble(this::rowsOf))
                    // No condition links any two, so the smallest are paired in full.
                    .orElseGet(() -> parts.stream()
                            .sorted(Comparator.comparingDouble(Part::rows))
                            .limit(2)
                            .toList());
            List<Edge> used = within(pair);
            Plan join = new JoinNode(
                    pair.get(0).plan(),
                    pair.get(1).plan(),
                    JoinType.INNER,
                    Binary.allOf(used.stream().map(Edge::condition).toList()));
            Part joined = new Part(join, inputsOf(pair), rowsOf(pair));
            parts.removeIf(part -> part.inputs().intersects(joined.inputs()));
            parts.add(joined);
            edges.removeAll(used);
        }
        return parts.get(0).plan();
    }

    /** Of several keys only the finest counts: the parts of one key are seldom independent. */
    private double rowsOf(List<Part> pair) {
        double rows = pair.get(0).rows() * pair.get(1).rows();
        double values = 1;
        for (Edge edge : within(pair)) {
            values = Math.max(values, edge.values());
            rows *= edge.values() > 0 ? 1 : Estimates.share(edge.condition());
        }
        return Math.max(1, rows / values);
    }

    private List<Edge> within(List<Part> pair) {
        BitSet inputs = inputsOf(pair);
        return edges.stream()
                .filter(edge -> edge.inputs().stream().allMatch(inputs::get))
                .toList();
    }

    /** Columns that equalities link all have the values of one key, and no more of them than the smallest table has rows. */
    private Map<Expr, Double> countValues(List<Expr> equalities) {
        Map<Expr, Double> values = new HashMap<>();
        equalities.forEach(equality -> equality.children()
                .forEach(side -> values.put(
                        side,
                        Math.max(
                                1,
                                Estimates.mostValues(
                                        parts.get(inputsOf(side).nextSetBit(0)).plan(), side)))));
        for (int round = 0; round < equalities.size(); round++) {
            for (Expr equality : equalities) {
                double least = equality.children().stream()
                        .mapToDouble(side -> requireNonNull(values.get(side)))
                        .min()
                        .orElseThrow();
                equality.children().forEach(side -> values.put(side, least));
            }
        }
        return values;
    }

    private boolean isKey(Expr condition) {
        return condition instanceof Binary test
                && test.operator() == Operator.EQUAL
                && inputsOf(test).cardinality() == 2
                && test.children().stream().allMatch(side -> inputsOf(side).cardinality() == 1);
    }

    private BitSet inputsOf(Expr expr) {
        BitSet inputs = new BitSet();
        expr.columns().forEach(column -> inputs.set(requireNonNull(inputOfColumn.get(column))));
        return inputs;
    }

    private static BitSet inputsOf(List<Part> pair) {
        BitSet inputs = new BitSet();
        pair.forEach(part -> inputs.or(part.inputs()));
        return inputs;
    }
}

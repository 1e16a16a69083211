package scanlab.benchmarks.builtin.simple;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.builtin.rows.RowInterpreter;
import scanlab.benchmarks.builtin.shared.Tasks;
import scanlab.engine.column.Schema;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.TypeChecker;
import scanlab.engine.plan.AggregateNode;
import scanlab.engine.plan.FilterNode;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ScanNode;

/**
 * A question of the commonest shape: filter by comparisons, group by columns, count and sum. A library does that much,
 * which is all the work on the big table. What follows it (HAVING, ORDER BY, LIMIT) is done on the groups by the row loop.
 *
 * @param filters all of them must hold
 * @param keys positions in the file's schema
 */
public record SimpleQuestion(
        Plan plan,
        AggregateNode aggregate,
        List<ColumnComparison> filters,
        List<Integer> keys,
        List<Measure> measures) {
    /** Recognises a plan that no rule has changed, or throws an {@link UnsupportedException} that says what is in the way. */
    public static SimpleQuestion of(Plan plan, String contender) {
        Schema schema = Tasks.scanOf(plan).schema();
        AggregateNode aggregate = lowestAggregate(plan)
                .orElseThrow(() -> refusal(contender, "only counts and sums, and this question has none"));
        List<ColumnComparison> filters = new ArrayList<>();
        Plan below = aggregate.input();
        for (; below instanceof FilterNode filter; below = filter.input()) {
            for (Expr condition :
                    TypeChecker.checkCondition(filter.condition(), schema).conjuncts()) {
                filters.add(ColumnComparison.of(condition, schema)
                        .orElseThrow(() -> refusal(
                                contender,
                                "as filters only comparisons of a column with a constant, joined by AND, not "
                                        + condition)));
            }
        }
        if (!(below instanceof ScanNode)) {
            throw refusal(contender, "no step but a filter before grouping, and here is " + below.describe());
        }
        List<Integer> keys = new ArrayList<>();
        for (Expr key : aggregate.keys()) {
            if (!(TypeChecker.check(key, schema).expr() instanceof ColumnRef column)) {
                throw refusal(contender, "only columns as keys, not " + key);
            }
            keys.add(schema.indexOf(column.id()));
        }
        List<Measure> measures = aggregate.aggregates().stream()
                .map(call -> Measure.of(TypeChecker.checkAggregate(call, schema), schema)
                        .orElseThrow(() -> refusal(
                                contender, "only counts, and sums of a column or of a product of two, not " + call)))
                .toList();
        return new SimpleQuestion(plan, aggregate, filters, keys, measures);
    }

    /** The file's columns. */
    public Schema schema() {
        return Tasks.scanOf(plan).schema();
    }

    /** The answer's rows, from rows that hold each group's keys and then its measures. */
    public Stream<@Nullable Object[]> finish(Stream<@Nullable Object[]> groups) {
        return RowInterpreter.run(plan, aggregate, groups);
    }

    private static Optional<AggregateNode> lowestAggregate(Plan plan) {
        return plan.inputs().stream()
                .flatMap(input -> lowestAggregate(input).stream())
                .findFirst()
                .or(() -> plan instanceof AggregateNode found ? Optional.of(found) : Optional.empty());
    }

    private static UnsupportedException refusal(String contender, String what) {
        return new UnsupportedException(contender + " takes " + what + ".");
    }
}

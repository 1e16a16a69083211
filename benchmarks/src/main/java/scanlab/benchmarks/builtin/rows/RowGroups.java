package scanlab.benchmarks.builtin.rows;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Schema;
import scanlab.engine.column.ValueOrder;
import scanlab.engine.expr.AggregateCall;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.TypeChecker;
import scanlab.engine.expr.Typed;
import scanlab.engine.plan.AggregateNode;

/** GROUP BY with a hash map from each list of keys to its accumulators. */
final class RowGroups {
    private final List<RowFunction> keys;
    private final List<RowFunction> arguments = new ArrayList<>();
    private final List<Supplier<RowAccumulator>> starters = new ArrayList<>();
    private final Map<List<@Nullable Object>, List<RowAccumulator>> groups = new LinkedHashMap<>();

    RowGroups(AggregateNode node) {
        Schema input = node.input().schema();
        RowFunctions functions = new RowFunctions(input);
        keys = node.keys().stream().map(functions::of).toList();
        for (Expr aggregate : node.aggregates()) {
            Typed bound = TypeChecker.checkAggregate(aggregate, input);
            AggregateCall call = (AggregateCall) bound.expr();
            arguments.add(functions.of(call.argument()));
            starters.add(() -> RowAccumulator.of(call, bound.type()));
        }
        if (keys.isEmpty()) {
            // With no keys there is one group, even of no rows.
            groups.put(List.of(), newAccumulators());
        }
    }

    void add(@Nullable Object[] row) {
        List<@Nullable Object> key = new ArrayList<>(keys.size());
        for (RowFunction function : keys) {
            key.add(ValueOrder.asKey(function.apply(row)));
        }
        List<RowAccumulator> accumulators = groups.computeIfAbsent(key, absent -> newAccumulators());
        for (int index = 0; index < arguments.size(); index++) {
            Object value = arguments.get(index).apply(row);
            if (value != null) {
                accumulators.get(index).add(value);
            }
        }
    }

    Stream<@Nullable Object[]> rows() {
        return groups.entrySet().stream().map(group -> {
            List<@Nullable Object> row = new ArrayList<>(group.getKey());
            group.getValue().forEach(accumulator -> row.add(accumulator.result()));
            return row.toArray();
        });
    }

    private List<RowAccumulator> newAccumulators() {
        return starters.stream().map(Supplier::get).toList();
    }
}

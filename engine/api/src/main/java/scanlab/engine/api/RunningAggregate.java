package scanlab.engine.api;

import static scanlab.engine.api.Scanlab.col;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.Segment;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.AggregateCall;
import scanlab.engine.expr.AggregateFunction;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;

/**
 * Aggregates of all the chunks added so far. It keeps one row of parts for each group, and no chunk. For one thread at a
 * time: give each thread its own, and {@link #merge} them.
 *
 * <pre>{@code
 * RunningAggregate totals = RunningAggregate.groupBy("district").agg(count(), col("qty").mean());
 * scan("orders.csv").forEachChunk(100_000, totals::add);
 * totals.result();
 * }</pre>
 */
public final class RunningAggregate {
    /** The other cores are busy reading the next chunk. */
    private static final Settings ONE_THREAD = Settings.defaults().withThreads(1);

    private final List<Expr> keys;
    private final List<Expr> values;
    private final Set<AggregateCall> calls = new LinkedHashSet<>();
    private final List<PartialAggregate> parts;
    private final List<Expr> resultColumns = new ArrayList<>();
    private @Nullable Table soFar;

    private RunningAggregate(List<Expr> keys, List<Expr> values) {
        this.keys = keys;
        this.values = values;
        Stream.concat(keys.stream(), values.stream())
                .forEach(column -> resultColumns.add(fromAggregates(column).named(column.name())));
        Steps.requireDistinct(resultColumns.stream().map(Expr::name).toList());
        if (keys.isEmpty() && calls.isEmpty()) {
            throw new ScanlabException("Give at least one aggregate, such as count().");
        }
        parts = calls.stream()
                .flatMap(call -> PartialAggregate.neededBy(call).stream())
                .distinct()
                .toList();
    }

    /** Aggregates over all rows as one group. A median or a distinct count is refused: those do not merge. */
    public static RunningAggregate of(Expr... values) {
        return groupBy(List.of()).agg(values);
    }

    /** Starts aggregates for each value of these expressions. */
    public static GroupBy<RunningAggregate> groupBy(Expr... keys) {
        return groupBy(List.of(keys));
    }

    /** Starts aggregates for each value of these columns. */
    public static GroupBy<RunningAggregate> groupBy(String first, String... more) {
        return groupBy(Frame.columns(first, more));
    }

    private static GroupBy<RunningAggregate> groupBy(List<Expr> keys) {
        return new GroupBy<>(values -> new RunningAggregate(keys, values));
    }

    /** Takes in the rows of a chunk. */
    public void add(Table chunk) {
        addParts(aggregate(chunk, keys, PartialAggregate::ofChunk));
    }

    /** Takes in all that another has seen. Both must have the same keys and values. */
    public void merge(RunningAggregate other) {
        if (!keys.equals(other.keys) || !values.equals(other.values)) {
            throw new ScanlabException("Only aggregates of the same keys and values merge, not " + values + " by "
                    + keys + " and " + other.values + " by " + other.keys + ".");
        }
        if (other.soFar != null) {
            addParts(other.soFar);
        }
    }

    /** What is kept between chunks: the keys, and for a mean, say, a count and a sum. */
    public Table parts() {
        if (soFar == null) {
            throw new ScanlabException("No chunk has been added yet, so the types of the result are not known.");
        }
        return soFar;
    }

    /** What {@code groupBy(keys).agg(values)} gives on all the chunks as one table. More may be added afterwards. */
    public Table result() {
        Stream<Expr> finished =
                calls.stream().map(call -> PartialAggregate.finish(call).named(call.name()));
        Table aggregates =
                parts().select(Stream.concat(keyColumns().stream(), finished).toArray(Expr[]::new));
        for (AggregateCall call : calls) {
            if (call.function() == AggregateFunction.STDDEV) {
                aggregates = withSquareRoots(aggregates, aggregates.schema().indexOf(call.name()));
            }
        }
        return aggregates.select(resultColumns.toArray(Expr[]::new));
    }

    private void addParts(Table more) {
        soFar = soFar == null ? more : aggregate(soFar.concat(more), keyColumns(), PartialAggregate::ofBoth);
    }

    private Table aggregate(Table rows, List<Expr> by, Function<PartialAggregate, Expr> formula) {
        return rows.lazy()
                .with(ONE_THREAD)
                .groupBy(by.toArray(Expr[]::new))
                .agg(parts.stream()
                        .map(part -> formula.apply(part).named(part.name()))
                        .toArray(Expr[]::new))
                .collect();
    }

    private List<Expr> keyColumns() {
        return keys.stream().map(key -> col(key.name())).toList();
    }

    /** The same value, read from a table with a column for each key and each aggregate. Notes the aggregates. */
    private Expr fromAggregates(Expr expr) {
        if (keys.contains(expr)) {
            return col(expr.name());
        }
        if (expr instanceof AggregateCall call) {
            calls.add(call);
            return col(call.name());
        }
        if (expr instanceof ColumnRef column) {
            throw new ScanlabException("The column \"" + column.name() + "\" " + Steps.NOT_A_KEY);
        }
        return expr.mapChildren(this::fromAggregates);
    }

    private static Table withSquareRoots(Table table, int column) {
        List<Segment> segments = new ArrayList<>();
        for (Segment segment : table.segments()) {
            Batch batch = segment.readInto(new Batch(table.schema().size()));
            double[] doubles = ((DoubleValues) batch.column(column)).doubles();
            Arrays.setAll(doubles, row -> Math.sqrt(doubles[row]));
            segments.add(Segment.copyOf(batch, table.schema()));
        }
        return new Table(table.schema(), segments);
    }
}

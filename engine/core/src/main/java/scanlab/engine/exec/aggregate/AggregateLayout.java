package scanlab.engine.exec.aggregate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Schema;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.column.WideValues;
import scanlab.engine.expr.AggregateCall;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.TypeChecker;
import scanlab.engine.expr.Typed;

/**
 * Breaks a list of aggregates into the accumulators they need, each only once, and puts the results together at the end.
 * {@code sum(x)}, {@code avg(x)} and {@code count(*)} come to one sum, one count of rows and one count of nulls.
 *
 * <p>An input batch has the keys and then the arguments. A state batch has the keys and then one column an accumulator.
 */
final class AggregateLayout {
    /** The kinds of accumulator. */
    enum Kind {
        ROWS,
        NULLS,

        SUM,
        MIN,
        MAX,
        MOMENTS,
        ALL_VALUES
    }

    /** One accumulator. A distinct one takes nothing from the input rows: {@link DistinctAggregateExec} merges its states in. */
    record AccumulatorSpec(Kind kind, Expr argument, DataType type, boolean distinct) {
        Accumulator newAccumulator() {
            return switch (kind) {
                case ROWS -> new Counter(Counter.Of.ROWS);
                case NULLS -> new Counter(Counter.Of.NULLS);

                case SUM -> type.isExact() ? new ExactSum() : new DoubleSum();
                case MIN, MAX -> {
                    boolean greatest = kind == Kind.MAX;
                    if (type.isTextOrBytes()) {
                        yield new TextExtreme(greatest);
                    }
                    yield type.isWide() ? new WideExtreme(greatest) : new NumberExtreme(greatest);
                }
                case MOMENTS -> new Moments();
                case ALL_VALUES -> new AllValues(type);
            };
        }
    }

    private final Schema schema;
    private final List<DataType> keyTypes;
    private final List<Expr> inputs;
    private final List<AccumulatorSpec> accumulators = new ArrayList<>();
    private final List<Function<Batch, Values>> results = new ArrayList<>();

    AggregateLayout(List<Expr> keys, List<Expr> aggregates, Schema schema) {
        this.schema = schema;
        List<Typed> boundKeys =
                keys.stream().map(key -> TypeChecker.check(key, schema)).toList();
        keyTypes = boundKeys.stream().map(Typed::type).toList();
        inputs = new ArrayList<>(boundKeys.stream().map(Typed::expr).toList());
        for (Expr aggregate : aggregates) {
            Typed bound = TypeChecker.checkAggregate(aggregate, schema);
            AggregateCall call = (AggregateCall) bound.expr();
            results.add(plan(call, TypeChecker.check(call.argument(), schema).type(), bound.type()));
        }
    }

    List<DataType> keyTypes() {
        return keyTypes;
    }

    /** What to compute from each row: the columns of an input batch. */
    List<Expr> inputs() {
        return inputs;
    }

    boolean keepsAllValues() {
        return accumulators.stream().anyMatch(spec -> spec.kind() == Kind.ALL_VALUES);
    }

    /** The layout of a DISTINCT over the same keys and one more value. */
    AggregateLayout distinctKeysAnd(Expr value) {
        return new AggregateLayout(
                Stream.concat(inputs.stream().limit(keyTypes.size()), Stream.of(value))
                        .toList(),
                List.of(),
                schema);
    }

    List<AccumulatorSpec> accumulators() {
        return accumulators;
    }

    /** For each accumulator, the column of an input batch that it takes; -1 for a count of rows, which needs none. */
    int[] argumentColumns() {
        return accumulators.stream()
                .mapToInt(spec -> inputs.indexOf(spec.argument()))
                .toArray();
    }

    int stateColumns() {
        return keyTypes.size() + accumulators.size();
    }

    /** The keys and then the aggregates. It may mark nulls in the state batch. */
    Batch finish(Batch states) {
        List<Values> columns = new ArrayList<>();
        for (int key = 0; key < keyTypes.size(); key++) {
            columns.add(states.column(key));
        }
        results.forEach(result -> columns.add(result.apply(states)));
        return Batch.of(states.rows(), columns);
    }

    private Function<Batch, Values> plan(AggregateCall call, DataType input, DataType result) {

        Kind kind = switch (call.function()) {
            case COUNT -> Kind.ROWS;

            case SUM, AVG -> Kind.SUM;
            case MIN -> Kind.MIN;
            case MAX -> Kind.MAX;
            case VARIANCE, STDDEV -> Kind.MOMENTS;
            case MEDIAN, QUANTILE_CONT -> Kind.ALL_VALUES;
        };
        int state = need(kind, call, input);
        return switch (call.function()) {
            case COUNT -> valueCount(call, input)::apply;

            case VARIANCE -> states -> Moments.variance((TextValues) states.column(state), false);
            case STDDEV -> states -> Moments.variance((TextValues) states.column(state), true);
            case MEDIAN, QUANTILE_CONT ->
                states -> Quantiles.of((TextValues) states.column(state), call.fraction(), input, result);
            case AVG -> {
                Function<Batch, LongValues> counts = valueCount(call, input);
                yield states -> mean(states.column(state), input, counts.apply(states));
            }
            case SUM, MIN, MAX -> {
                Function<Batch, LongValues> counts = valueCount(call, input);
                yield states -> nullWhereEmpty(asType(states.column(state), result), counts.apply(states));
            }
        };
    }

    /** The accumulator's column in a state batch. All aggregates that are not distinct share one count of rows. */
    private int need(Kind kind, AggregateCall call, DataType type) {
        boolean takesNothing = kind == Kind.ROWS && !call.distinct();
        AccumulatorSpec spec = takesNothing
                ? new AccumulatorSpec(kind, Literal.TRUE, DataType.BOOLEAN, false)
                : new AccumulatorSpec(kind, call.argument(), type, call.distinct());
        if (!accumulators.contains(spec)) {
            accumulators.add(spec);
        }
        if (!takesNothing && !inputs.contains(call.argument())) {
            inputs.add(call.argument());
        }
        return keyTypes.size() + accumulators.indexOf(spec);
    }

    private Function<Batch, LongValues> valueCount(AggregateCall call, DataType type) {
        int rows = need(Kind.ROWS, call, type);
        if (call.argument() instanceof Literal literal && literal.value() != null) {
            return states -> (LongValues) states.column(rows);
        }
        int nulls = need(Kind.NULLS, call, type);
        return states -> {
            long[] rowCounts = ((LongValues) states.column(rows)).longs();
            long[] nullCounts = ((LongValues) states.column(nulls)).longs();
            LongValues counts = new LongValues();
            long[] out = counts.reset(states.rows());
            for (int row = 0; row < states.rows(); row++) {
                out[row] = rowCounts[row] - nullCounts[row];
            }
            return counts;
        };
    }

    private static Values asType(Values state, DataType type) {
        if (type.isFloatingPoint() && state instanceof LongValues ordered) {
            DoubleValues doubles = new DoubleValues();
            double[] out = doubles.reset(state.size());
            for (int row = 0; row < state.size(); row++) {
                out[row] = DoubleValues.fromOrderedLong(ordered.longs()[row]);
            }
            return doubles;
        }
        return state;
    }

    private static Values mean(Values sums, DataType input, LongValues counts) {
        DoubleValues means = new DoubleValues();
        double[] out = means.reset(sums.size());
        double unit = Math.pow(10, input.scale());
        for (int row = 0; row < sums.size(); row++) {
            double sum;
            if (sums instanceof LongValues longs) {
                sum = (double) longs.longs()[row];
            } else {
                sum = sums instanceof DoubleValues doubles
                        ? doubles.doubles()[row]
                        : WideValues.unscaled(sums, row).doubleValue();
            }
            out[row] = sum / ((double) counts.longs()[row] * unit);
        }
        return nullWhereEmpty(means, counts);
    }

    private static Values nullWhereEmpty(Values values, LongValues counts) {
        for (int row = 0; row < values.size(); row++) {
            if (counts.longs()[row] == 0) {
                values.setNull(row);
            }
        }
        return values;
    }
}

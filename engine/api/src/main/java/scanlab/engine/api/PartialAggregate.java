package scanlab.engine.api;

import static scanlab.engine.api.Scanlab.col;

import java.util.List;
import scanlab.engine.column.DataType;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.AggregateCall;
import scanlab.engine.expr.Expr;

/**
 * Something to remember about the rows so far, such as a sum, from which an aggregate can be worked out later.
 *
 * @param ofChunk computes it from a chunk's rows
 * @param ofBoth computes it from the parts of two chunks, one row each
 */
record PartialAggregate(String name, Expr ofChunk, Expr ofBoth) {
    /** The parts that an aggregate needs. The mean of two means is not the mean, so a mean keeps a sum and a count. */
    static List<PartialAggregate> neededBy(AggregateCall call) {
        if (call.distinct()) {
            throw doesNotMerge(call, "a value that comes in two chunks would count twice");
        }
        Expr value = call.argument();
        return switch (call.function()) {
            case COUNT -> List.of(count(value));
            case SUM -> List.of(sum(value));
            case MIN ->
                List.of(new PartialAggregate(call.name(), call, col(call.name()).min()));
            case MAX ->
                List.of(new PartialAggregate(call.name(), call, col(call.name()).max()));
            case AVG -> List.of(count(value), sum(value));
            case VARIANCE, STDDEV -> List.of(count(value), sum(value), squares(value));
            case MEDIAN, QUANTILE_CONT ->
                throw doesNotMerge(call, "the medians of chunks do not give the median of all rows");
        };
    }

    /** The aggregate, computed from its parts. For a standard deviation this is still the variance. */
    static Expr finish(AggregateCall call) {
        Expr value = call.argument();
        Expr count = count(value).column();
        return switch (call.function()) {
            case AVG -> mean(value);
            case VARIANCE, STDDEV ->
                Scanlab.when(count.gt(1))
                        .then(squares(value).column().dividedBy(count.minus(1)))
                        .otherwise(null);
            default -> col(call.name());
        };
    }

    private Expr column() {
        return col(name);
    }

    private static PartialAggregate count(Expr value) {
        Expr count = value.count();
        return new PartialAggregate(count.name(), count, col(count.name()).sum().cast(DataType.INT64));
    }

    private static PartialAggregate sum(Expr value) {
        Expr sum = value.sum();
        return new PartialAggregate(sum.name(), sum, col(sum.name()).sum());
    }

    private static Expr mean(Expr value) {
        return sum(value).column().dividedBy(count(value).column());
    }

    /**
     * The sum of squared distances from the mean. A plain sum of squares would merge more simply, and would lose every
     * digit of the variance where the values are large and close together.
     */
    private static PartialAggregate squares(Expr value) {
        String name = "squares(" + value + ")";
        Expr ofChunk = value.variance().times(value.count().minus(1)).fillNull(0.0);
        // Of two rows, one is the least and the other the greatest. A group that only one chunk has gets a gap of 0.
        Expr gap = mean(value).max().minus(mean(value).min());
        Expr count = count(value).column();
        Expr between = gap.times(gap).times(count.min()).times(count.max()).dividedBy(count.sum());
        return new PartialAggregate(name, ofChunk, col(name).sum().plus(between.fillNull(0.0)));
    }

    private static ScanlabException doesNotMerge(AggregateCall call, String why) {
        return new ScanlabException(call + " does not merge across chunks: " + why
                + ". Ask it of the whole scan instead, which spills to disk what does not fit.");
    }
}

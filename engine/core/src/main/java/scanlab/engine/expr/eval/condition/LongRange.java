package scanlab.engine.expr.eval.condition;

import java.util.Optional;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.JavaValues;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.Operator;

/**
 * The longs that a comparison with a constant accepts: {@code first} and the {@code span} after it, counted unsigned. The
 * range of {@code <>} runs past the greatest long and round to the least, so all six comparisons are one test.
 *
 * @param value what is compared. A double is compared as {@link DoubleValues#toOrderedLong}.
 */
public record LongRange(Expr value, long first, long span) {
    /** For {@code x < 5}, and for two such tests on one value under AND, which is what BETWEEN is. */
    public static Optional<LongRange> of(Binary condition) {
        if (condition.operator() == Operator.AND
                && condition.left() instanceof Binary left
                && condition.right() instanceof Binary right) {
            return ofComparison(left).flatMap(one -> ofComparison(right).flatMap(one::overlap));
        }
        return ofComparison(condition);
    }

    /** 1 if the range holds the value, else 0: the borrow of a subtraction, found with no branch. */
    static long holds(long first, long span, long value) {
        long offset = value - first;
        return ~((~span & offset) | (~(span ^ offset) & (span - offset))) >>> 63;
    }

    private static Optional<LongRange> ofComparison(Binary comparison) {
        if (!comparison.operator().isComparison()
                || !(comparison.right() instanceof Literal literal)
                || literal.value() == null
                || literal.type().isTextOrBytes()
                || literal.type().isWide()) {
            return Optional.empty();
        }
        long constant = literal.type().isFloatingPoint()
                ? DoubleValues.toOrderedLong(((Number) literal.value()).doubleValue())
                : JavaValues.toLong(literal.value(), literal.type());
        if (constant == Long.MIN_VALUE || constant == Long.MAX_VALUE) {
            // The range may then be empty, which no span can say.
            return Optional.empty();
        }
        long first = switch (comparison.operator()) {
            case LESS, LESS_OR_EQUAL -> Long.MIN_VALUE;
            case GREATER, NOT_EQUAL -> constant + 1;
            default -> constant;
        };
        long last = switch (comparison.operator()) {
            case GREATER, GREATER_OR_EQUAL -> Long.MAX_VALUE;
            case LESS, NOT_EQUAL -> constant - 1;
            default -> constant;
        };
        return Optional.of(new LongRange(comparison.left(), first, last - first));
    }

    private Optional<LongRange> overlap(LongRange other) {
        long from = Math.max(first, other.first);
        long to = Math.min(first + span, other.first + other.span);
        // A range that runs round ends before it starts, so it is left out here along with an empty overlap.
        return value.equals(other.value) && from <= to
                ? Optional.of(new LongRange(value, from, to - from))
                : Optional.empty();
    }
}

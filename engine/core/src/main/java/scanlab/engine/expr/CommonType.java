package scanlab.engine.expr;

import java.util.List;
import java.util.Optional;
import scanlab.engine.column.DataType;
import scanlab.engine.column.DataType.Kind;

/** The type in which two values meet, in a comparison or as the branches of a CASE. */
public final class CommonType {
    /** Each turns into those after it: a date is its midnight, and a timestamp is read in the query's zone. */
    private static final List<Kind> CALENDAR = List.of(Kind.DATE, Kind.TIMESTAMP, Kind.INSTANT);

    private CommonType() {}

    /** Empty where the two do not mix: text never turns into a number unasked. */
    public static Optional<DataType> of(DataType left, DataType right) {
        if (left.equals(right) || right.kind() == Kind.NULL) {
            return Optional.of(left);
        }
        if (left.kind() == Kind.NULL) {
            return Optional.of(right);
        }
        if (left.isNumber() && right.isNumber()) {
            return Optional.of(ofNumbers(left, right));
        }
        boolean bothTimes = left.kind() == Kind.TIME && right.kind() == Kind.TIME;
        if (!bothTimes && !(hasDate(left) && hasDate(right))) {
            return Optional.empty();
        }
        DataType finer = CALENDAR.indexOf(left.kind()) >= CALENDAR.indexOf(right.kind()) ? left : right;
        return Optional.of(left.hasNanos() || right.hasNanos() ? finer.inNanos() : finer);
    }

    static boolean hasDate(DataType type) {
        return CALENDAR.contains(type.kind());
    }

    static DataType ofNumbers(DataType left, DataType right) {
        if (left.kind() == Kind.DOUBLE || right.kind() == Kind.DOUBLE) {
            return DataType.DOUBLE;
        }
        if (left.kind() == Kind.FLOAT || right.kind() == Kind.FLOAT) {
            // So 4.7 is rounded as the column's values were, and rating = 4.7 finds them.
            return DataType.FLOAT;
        }
        if (left.isInteger() && right.isInteger()) {
            return wholeDigits(left) > wholeDigits(right) ? left : right;
        }
        int scale = Math.max(left.scale(), right.scale());
        int digits = Math.max(wholeDigits(left), wholeDigits(right)) + scale;
        return DataType.decimal(Math.min(digits, DataType.WIDE_DIGITS), scale);
    }

    /** The most digits before the point. */
    public static int wholeDigits(DataType exact) {
        return switch (exact.kind()) {
            case INT8 -> 3;
            case INT16 -> 5;
            case INT32 -> 10;
            case INT64 -> 19;
            case INT128 -> 39;
            default -> exact.precision() - exact.scale();
        };
    }
}

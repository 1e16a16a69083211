package scanlab.engine.expr;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import scanlab.engine.column.DataType;
import scanlab.engine.column.DataType.Kind;

/** The type in which two values meet, in a comparison or as the branches of a CASE. */
public final class CommonType {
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
        boolean dateAndTimestamp = Set.of(Kind.DATE, Kind.TIMESTAMP).containsAll(List.of(left.kind(), right.kind()));
        return dateAndTimestamp ? Optional.of(DataType.TIMESTAMP) : Optional.empty();
    }

    static DataType ofNumbers(DataType left, DataType right) {
        if (left.kind() == Kind.DOUBLE || right.kind() == Kind.DOUBLE) {
            return DataType.DOUBLE;
        }
        if (left.isInteger() && right.isInteger()) {
            return wholeDigits(left) > wholeDigits(right) ? left : right;
        }
        int scale = Math.max(left.scale(), right.scale());
        int digits = Math.max(wholeDigits(left), wholeDigits(right)) + scale;
        return DataType.decimal(Math.min(digits, DataType.WIDE_DIGITS), scale);
    }

    /** The most digits before the point. */
    static int wholeDigits(DataType exact) {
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

package scanlab.engine.expr;

import java.util.List;
import java.util.Optional;
import scanlab.engine.column.DataType;
import scanlab.engine.column.DataType.Kind;
import scanlab.engine.error.UnsupportedException;

/**
 * The types of {@code + - * / %}. Integers widen to 64 bits, where an overflow is an error. Decimals stay exact, to 38
 * digits. Their division gives a DOUBLE. A date plus or minus days is a date, and a date minus a date is days.
 */
final class ArithmeticTypes {
    private final Coercions coercions;

    ArithmeticTypes(Coercions coercions) {
        this.coercions = coercions;
    }

    Typed check(Binary binary, Typed left, Typed right) {
        Optional<DataType> ofDates = ofDates(binary.operator(), left.type(), right.type());
        if (ofDates.isPresent()) {
            return new Typed(binary.withChildren(List.of(left.expr(), right.expr())), ofDates.get());
        }
        if (binary.operator() == Operator.SUBTRACT
                && left.type().hasClock()
                && right.type().hasClock()) {
            throw new UnsupportedException(
                    binary + ", which is an INTERVAL. Cast both sides to DATE to count the days between them.");
        }
        return checkNumbers(binary, coercions.requireNumber(left, binary), coercions.requireNumber(right, binary));
    }

    private Typed checkNumbers(Binary binary, Typed left, Typed right) {
        DataType common = CommonType.ofNumbers(left.type(), right.type());
        List<Expr> unchanged = List.of(left.expr(), right.expr());
        DataType result;
        if (common.isFloatingPoint()) {
            result = common;
        } else if (binary.operator() == Operator.DIVIDE) {
            result = DataType.DOUBLE;
        } else if (common.isInteger()) {
            return new Typed(binary.withChildren(unchanged), common.isWide() ? common : DataType.INT64);
        } else if (binary.operator() == Operator.MULTIPLY) {
            // Scales add up, so 1.5 * 0.25 is 15 * 25 at scale 3, with no conversion.
            int scale = left.type().scale() + right.type().scale();
            if (scale > DataType.WIDE_DIGITS) {
                throw coercions.mismatch(binary, "needs more than 38 digits after the point. Cast one side to DOUBLE");
            }
            return new Typed(binary.withChildren(unchanged), DataType.decimal(DataType.WIDE_DIGITS, scale));
        } else {
            result = DataType.decimal(DataType.WIDE_DIGITS, common.scale());
        }
        return new Typed(binary.withChildren(coercions.convertAll(List.of(left, right), result)), result);
    }

    private static Optional<DataType> ofDates(Operator operator, DataType left, DataType right) {
        boolean dateAndDays = left.kind() == Kind.DATE && right.isInteger() && !right.isWide();
        boolean daysAndDate = right.kind() == Kind.DATE && left.isInteger() && !left.isWide();
        if ((operator == Operator.ADD && (dateAndDays || daysAndDate))
                || (operator == Operator.SUBTRACT && dateAndDays)) {
            return Optional.of(DataType.DATE);
        }
        boolean twoDates = left.kind() == Kind.DATE && right.kind() == Kind.DATE;
        return operator == Operator.SUBTRACT && twoDates ? Optional.of(DataType.INT64) : Optional.empty();
    }
}

package scanlab.benchmarks.builtin.rows;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import scanlab.engine.column.DataType;
import scanlab.engine.column.JavaValues;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.Operator;
import scanlab.engine.expr.ValueCasts;

/** {@code + - * / %} on two values that are not null. A result that does not fit its type is an error. */
final class Arithmetic {
    private Arithmetic() {}

    static Object apply(Binary expr, Object left, Object right, DataType type) {
        Operator operator = expr.operator();
        if (operator == Operator.REMAINDER
                && type.isExact()
                && JavaValues.toDecimal(right).signum() == 0) {
            throw new ScanlabException("Division by zero in " + expr + ". Guard it with CASE or WHERE.");
        }
        try {
            if (left instanceof Long a && right instanceof Long b) {
                return ofLongs(operator, a, b);
            }
            if (left instanceof Double a && right instanceof Double b) {
                return ofDoubles(operator, a, b);
            }
            if (left instanceof Float a && right instanceof Float b) {
                return (float) ofDoubles(operator, a, b);
            }
            if (left instanceof LocalDate || right instanceof LocalDate) {
                long days = ofLongs(operator, daysOf(left), daysOf(right));
                return type.equals(DataType.DATE) ? LocalDate.ofEpochDay(days) : (Object) days;
            }
            BigDecimal exact = ofDecimals(operator, JavaValues.toDecimal(left), JavaValues.toDecimal(right));
            return fit(exact, type, expr);
        } catch (ArithmeticException | DateTimeException overflow) {
            throw overflow(expr, type);
        }
    }

    /** An exact result as the object of its type. */
    static Object fit(BigDecimal exact, DataType type, Object what) {
        Object value = ValueCasts.castOrNull(exact, type);
        if (value == null) {
            throw overflow(what, type);
        }
        return value;
    }

    private static ScanlabException overflow(Object what, DataType type) {
        return new ScanlabException("Overflow: " + what + " does not fit " + type + ". Cast to a wider type first.");
    }

    private static long daysOf(Object dateOrDays) {
        return dateOrDays instanceof LocalDate date ? date.toEpochDay() : (Long) dateOrDays;
    }

    private static long ofLongs(Operator operator, long a, long b) {
        return switch (operator) {
            case ADD -> Math.addExact(a, b);
            case SUBTRACT -> Math.subtractExact(a, b);
            case MULTIPLY -> Math.multiplyExact(a, b);
            default -> a % b;
        };
    }

    private static double ofDoubles(Operator operator, double a, double b) {
        return switch (operator) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            default -> a % b;
        };
    }

    private static BigDecimal ofDecimals(Operator operator, BigDecimal a, BigDecimal b) {
        return switch (operator) {
            case ADD -> a.add(b);
            case SUBTRACT -> a.subtract(b);
            case MULTIPLY -> a.multiply(b);
            default -> a.remainder(b);
        };
    }
}

package scanlab.engine.expr;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.DataType.Kind;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.ValueText;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.error.TypeMismatchException;

/** CAST, one Java object at a time: the definition that the evaluator's fast loops must agree with. */
public final class ValueCasts {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,4})?");

    private ValueCasts() {}

    public static boolean isPossible(DataType from, DataType to) {
        if (from.kind() == to.kind()
                || from.kind() == Kind.NULL
                || from.kind() == Kind.TEXT
                || to.kind() == Kind.TEXT) {
            return true;
        }
        return (isNumberOrBoolean(from) && isNumberOrBoolean(to))
                || (from.hasClock() && to.kind() == Kind.TIME)
                || CommonType.of(from, to).isPresent();
    }

    public static Object cast(Object value, DataType to) {
        Object result = castOrNull(value, to);
        if (result == null) {
            throw cannotCast(value, to);
        }
        return result;
    }

    /** Null where the value does not fit. Takes and gives the objects listed in {@link JavaValues}. */
    public static @Nullable Object castOrNull(Object value, DataType to) {
        return switch (to.kind()) {
            case NULL -> null;
            case TEXT -> ValueText.of(value);
            case BYTES -> value instanceof String text ? ByteBuffer.wrap(text.getBytes(UTF_8)) : value;
            case BOOLEAN -> toBoolean(value);
            case DOUBLE -> toDouble(value);
            case FLOAT -> toFloat(value);
            case DATE, TIME, TIMESTAMP, INSTANT -> TimeCasts.castOrNull(value, to);
            case INT8, INT16, INT32, INT64, INT128, DECIMAL -> toExact(value, to);
        };
    }

    static BigDecimal parseNumber(String text) {
        BigDecimal number = numberOrNull(text);
        if (number == null) {
            throw new TypeMismatchException(
                    SqlText.quotedText(text) + " stands where a number belongs, and is not one.");
        }
        return number;
    }

    private static ScanlabException cannotCast(Object value, DataType to) {
        String shown = value instanceof String text ? SqlText.quotedText(text) : ValueText.of(value);
        return new ScanlabException("Cannot convert " + shown + " to " + to + ". TRY_CAST gives null for such values.");
    }

    private static boolean isNumberOrBoolean(DataType type) {
        return type.isNumber() || type.kind() == Kind.BOOLEAN;
    }

    private static @Nullable BigDecimal numberOrNull(String text) {
        String bare = text.trim();
        return NUMBER.matcher(bare).matches() ? new BigDecimal(bare) : null;
    }

    private static @Nullable Boolean toBoolean(Object value) {
        if (value instanceof String text) {
            return switch (text.toLowerCase(Locale.ROOT)) {
                case "true", "t", "yes", "y", "1" -> true;
                case "false", "f", "no", "n", "0" -> false;
                default -> null;
            };
        }
        return value instanceof Number number ? number.doubleValue() != 0 : (Boolean) value;
    }

    private static @Nullable Double toDouble(Object value) {
        if (value instanceof String text) {
            return switch (text.trim().toLowerCase(Locale.ROOT)) {
                case "nan", "-nan", "+nan" -> Double.NaN;
                case "inf", "+inf", "infinity", "+infinity" -> Double.POSITIVE_INFINITY;
                case "-inf", "-infinity" -> Double.NEGATIVE_INFINITY;
                default -> NUMBER.matcher(text.trim()).matches() ? Double.valueOf(text) : null;
            };
        }
        return value instanceof Boolean truth ? (truth ? 1.0 : 0.0) : ((Number) value).doubleValue();
    }

    /** As in DuckDB, text that is too large for a FLOAT reads as infinity, and a DOUBLE that is does not fit. */
    private static @Nullable Float toFloat(Object value) {
        Double number = toDouble(value);
        if (number == null
                || (value instanceof Double && !number.isInfinite() && Float.isInfinite(number.floatValue()))) {
            return null;
        }
        return number.floatValue();
    }

    private static @Nullable Object toExact(Object value, DataType to) {
        BigDecimal number = exactValue(value, to);
        if (number == null) {
            return null;
        }
        BigDecimal rounded = number.setScale(to.scale(), RoundingMode.HALF_UP);
        if (to.kind() == Kind.DECIMAL) {
            return rounded.precision() <= to.precision() ? rounded : null;
        }
        BigInteger integer = rounded.unscaledValue();
        if (integer.bitLength() >= (to.isWide() ? 2 * Long.SIZE : to.storedWidth() * Byte.SIZE)) {
            return null;
        }
        return to.isWide() ? integer : (Object) integer.longValue();
    }

    private static @Nullable BigDecimal exactValue(Object value, DataType to) {
        if (value instanceof String text) {
            return numberOrNull(text);
        }
        if (value instanceof Double || value instanceof Float) {
            double number = ((Number) value).doubleValue();
            // As in DuckDB and PostgreSQL, a double that lies halfway goes to the even integer.
            double scaled = to.isInteger() ? Math.rint(number) : number * Math.pow(10, to.scale());
            return Double.isFinite(scaled) ? new BigDecimal(scaled).movePointLeft(to.scale()) : null;
        }
        return value instanceof Boolean truth ? BigDecimal.valueOf(truth ? 1 : 0) : JavaValues.toDecimal(value);
    }
}

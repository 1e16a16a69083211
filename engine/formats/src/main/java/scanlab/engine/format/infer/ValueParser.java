package scanlab.engine.format.infer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.temporal.Temporal;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.JavaValues;

/** Reads one value at a time, the plain way. It defines what {@link FastParsers} must give, and takes what they leave. */
public final class ValueParser {
    private static final int MOST_RECENT_TIMES = 4096;

    private final DataType type;
    private final Notation notation;
    private final boolean fromSample;
    private final @Nullable DatePattern dates;

    /** Dates are slow to parse, and come again and again. So a parser serves one thread. */
    private final Map<String, @Nullable Object> recentTimes = new HashMap<>();

    /**
     * @param fromSample whether the type rests on a sample. Values that would have led to another type are then refused,
     *     though they fit: 007 or 12.0 as an integer, a midnight as a date.
     */
    public ValueParser(DataType type, Notation notation, boolean fromSample) {
        this.type = type;
        this.notation = notation;
        this.fromSample = fromSample;
        this.dates = type.equals(DataType.DATE) || type.hasClock() ? new DatePattern(notation.datePattern()) : null;
    }

    /** One of the objects listed in {@link JavaValues}, or null if the text does not fit. Nothing is ever rounded to fit. */
    public @Nullable Object parse(String text) {
        return switch (type.kind()) {
            case TEXT -> text;
            case BYTES -> ByteBuffer.wrap(text.getBytes(UTF_8));
            case NULL -> null;
            case BOOLEAN -> parseBoolean(text);
            case FLOAT -> parseFloat(text);
            case DOUBLE -> parseDouble(text);
            case DATE, TIME, TIMESTAMP, INSTANT -> parseRepeated(text);
            case INT8, INT16, INT32, INT64, INT128, DECIMAL -> parseExact(text);
        };
    }

    private @Nullable Boolean parseBoolean(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "t" -> true;
            case "false", "f" -> false;
            case "1", "y", "yes" -> fromSample ? null : Boolean.TRUE;
            case "0", "n", "no" -> fromSample ? null : Boolean.FALSE;
            default -> null;
        };
    }

    private @Nullable Double parseDouble(String text) {
        WrittenNumber number = WrittenNumber.parse(text, notation);
        if (number == null) {
            return WrittenNumber.parseNotFinite(text);
        }
        // A BigDecimal has no negative zero.
        double value = number.value().signum() == 0 && text.startsWith("-")
                ? -0.0
                : number.value().doubleValue();
        return (fromSample && number.isCode()) || Double.isInfinite(value) ? null : value;
    }

    /** Rounds the digits once. Going through a double would round twice. */
    private @Nullable Float parseFloat(String text) {
        Double wide = parseDouble(text);
        WrittenNumber number = WrittenNumber.parse(text, notation);
        if (wide == null || wide == 0 || number == null) {
            return wide == null ? null : wide.floatValue();
        }
        float value = Float.parseFloat(number.value().toString());
        return Float.isInfinite(value) ? null : value;
    }

    private @Nullable Object parseRepeated(String text) {
        if (recentTimes.size() == MOST_RECENT_TIMES) {
            recentTimes.clear();
        }
        return recentTimes.computeIfAbsent(text, this::parseTime);
    }

    private @Nullable Object parseTime(String text) {
        Object value = type.kind() == DataType.Kind.TIME
                ? DatePattern.parseTime(text)
                : ofOwnKind(requireNonNull(dates).parse(text));
        try {
            return value == null ? null : JavaValues.fromLong(JavaValues.toLong(value, type), type);
        } catch (ArithmeticException tooFineOrTooFar) {
            return null;
        }
    }

    /** A date is its own midnight. An instant and a wall-clock time never stand for each other. */
    private @Nullable Object ofOwnKind(@Nullable Temporal value) {
        if (type.kind() == DataType.Kind.INSTANT || value instanceof OffsetDateTime) {
            return type.kind() == DataType.Kind.INSTANT && value instanceof OffsetDateTime ? value : null;
        }
        if (type.kind() == DataType.Kind.TIMESTAMP) {
            return value instanceof LocalDate date ? date.atStartOfDay() : value;
        }
        if (value instanceof LocalDateTime time) {
            return !fromSample && time.toLocalTime().equals(LocalTime.MIDNIGHT) ? time.toLocalDate() : null;
        }
        return value;
    }

    private boolean leadsToAnotherType(String text, WrittenNumber number) {
        return number.isCode()
                || number.scale() > type.scale()
                || (type.isWide() && (number.hasExponent() || number.wholeDigits() > DataType.WIDE_DIGITS))
                || (type.isInteger() && WrittenNumber.hasBareExponent(text));
    }

    private @Nullable Object parseExact(String text) {
        WrittenNumber number = WrittenNumber.parse(text, notation);
        if (number == null || (fromSample && leadsToAnotherType(text, number))) {
            return null;
        }
        if (number.scale() > type.scale() && number.value().stripTrailingZeros().scale() > type.scale()) {
            return null;
        }
        BigDecimal value = number.value().setScale(type.scale(), RoundingMode.UNNECESSARY);
        if (type.kind() == DataType.Kind.DECIMAL) {
            return number.wholeDigits() + type.scale() <= type.precision() ? value : null;
        }
        BigInteger whole = value.unscaledValue();
        if (type.isWide()) {
            return whole.bitLength() < 2 * Long.SIZE ? whole : null;
        }
        return whole.bitLength() < Byte.SIZE * type.storedWidth() ? whole.longValue() : null;
    }
}

package scanlab.engine.column;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.ByteBuffer;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.HexFormat;
import java.util.Locale;

/** How a value is written as text, in every locale and time zone: what {@code CAST(value AS VARCHAR)} gives. */
public final class ValueText {
    private static final DateTimeFormatter TIMESTAMP = new DateTimeFormatterBuilder()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .appendLiteral(' ')
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .toFormatter(Locale.ROOT);

    private static final DateTimeFormatter INSTANT = new DateTimeFormatterBuilder()
            .append(TIMESTAMP)
            .appendOffset("+HH:mm:ss", "+00")
            .toFormatter(Locale.ROOT);

    private ValueText() {}

    /** Takes any of the objects listed in {@link JavaValues}. An instant ends in its offset: {@code 2024-03-01 02:30:00+06}. */
    public static String of(Object value) {
        if (value instanceof BigDecimal decimal) {
            return decimal.toPlainString();
        }
        if (value instanceof Double || value instanceof Float) {
            return ofFloatingPoint((Number) value);
        }
        if (value instanceof LocalTime time) {
            return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
        }
        if (value instanceof OffsetDateTime instant) {
            return INSTANT.format(instant);
        }
        if (value instanceof LocalDateTime time) {
            return TIMESTAMP.format(time);
        }
        return value instanceof ByteBuffer bytes ? ofBytes(bytes) : value.toString();
    }

    /** The fewest digits that read back as the same number: 19.99 for a float, though its double is 19.989999771118164. */
    private static String ofFloatingPoint(Number number) {
        double value = number.doubleValue();
        boolean isFloat = number instanceof Float;
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
        }
        if (value == 0) {
            return Double.toString(value);
        }
        // Double.toString gives a needless digit for some values before JDK 19; Jackson's printer never does.
        BigDecimal shortest = new BigDecimal(
                        isFloat ? NumberOutput.toString(number.floatValue(), true) : NumberOutput.toString(value, true))
                .stripTrailingZeros();
        if (Math.abs(value) < (isFloat ? Float.MIN_NORMAL : Double.MIN_NORMAL) && shortest.precision() == 2) {
            // Java never prints fewer than two digits, though the very smallest numbers need only one.
            BigDecimal oneDigit = shortest.round(new MathContext(1));
            shortest = (isFloat ? oneDigit.floatValue() : oneDigit.doubleValue()) == value ? oneDigit : shortest;
        }
        int exponent = shortest.precision() - shortest.scale() - 1;
        if (exponent >= -4 && exponent < 16) {
            return shortest.scale() > 0 ? shortest.toPlainString() : shortest.toPlainString() + ".0";
        }
        return shortest.movePointLeft(exponent).stripTrailingZeros().toPlainString()
                + String.format(Locale.ROOT, "e%+03d", exponent);
    }

    private static String ofBytes(ByteBuffer bytes) {
        StringBuilder text = new StringBuilder();
        for (int i = bytes.position(); i < bytes.limit(); i++) {
            byte next = bytes.get(i);
            if (next >= ' ' && next <= '~' && next != '\\' && next != '\'' && next != '"') {
                text.append((char) next);
            } else {
                text.append("\\x").append(HexFormat.of().withUpperCase().toHexDigits(next));
            }
        }
        return text.toString();
    }
}

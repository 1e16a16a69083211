package scanlab.engine.column;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.ByteBuffer;
import java.time.LocalDateTime;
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

    private ValueText() {}

    /** Takes any of the objects listed in {@link JavaValues}. */
    public static String of(Object value) {
        if (value instanceof BigDecimal decimal) {
            return decimal.toPlainString();
        }
        if (value instanceof Double number) {
            return ofDouble(number);
        }
        if (value instanceof LocalDateTime time) {
            return TIMESTAMP.format(time);
        }
        return value instanceof ByteBuffer bytes ? ofBytes(bytes) : value.toString();
    }

    private static String ofDouble(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
        }
        if (value == 0) {
            return Double.toString(value);
        }
        // Double.toString gives a needless digit for some values before JDK 19; Jackson's printer never does.
        BigDecimal shortest = new BigDecimal(NumberOutput.toString(value, true)).stripTrailingZeros();
        if (Math.abs(value) < Double.MIN_NORMAL && shortest.precision() == 2) {
            // Java never prints fewer than two digits, though the very smallest doubles need only one.
            BigDecimal oneDigit = shortest.round(new MathContext(1));
            shortest = oneDigit.doubleValue() == value ? oneDigit : shortest;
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

package scanlab.engine.column;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How SQL orders two Java values of types that it compares. */
public final class ValueOrder {
    private ValueOrder() {}

    public static int compare(Object left, Object right) {
        if (left instanceof String text) {
            return byCodePoint(text, (String) right);
        }
        if (left instanceof Long number && right instanceof Long other) {
            return number.compareTo(other);
        }
        if (left instanceof Double || left instanceof Float) {
            // Adding zero turns -0.0 into 0.0. NaN equals itself and follows infinity, as in Double.compare.
            return Double.compare(((Number) left).doubleValue() + 0.0, ((Number) right).doubleValue() + 0.0);
        }
        if (left instanceof Boolean truth) {
            return truth.compareTo((Boolean) right);
        }
        if (left instanceof LocalDate date && right instanceof LocalDate other) {
            return date.compareTo(other);
        }
        if (left instanceof LocalDate || left instanceof LocalDateTime) {
            return timestampOf(left).compareTo(timestampOf(right));
        }
        if (left instanceof LocalTime time) {
            return time.compareTo((LocalTime) right);
        }
        if (left instanceof OffsetDateTime instant) {
            return OffsetDateTime.timeLineOrder().compare(instant, (OffsetDateTime) right);
        }
        if (left instanceof ByteBuffer) {
            return Arrays.compareUnsigned(bytesOf(left), bytesOf(right));
        }
        return JavaValues.toDecimal(left).compareTo(JavaValues.toDecimal(right));
    }

    /** The value in a form whose {@code equals} is SQL's. */
    public static @Nullable Object asKey(@Nullable Object value) {
        if (value instanceof Float number) {
            return number + 0.0f;
        }
        return value instanceof Double number ? (Object) (number + 0.0) : value;
    }

    /** {@code String.compareTo} goes by UTF-16 units, and so puts an emoji before some ordinary letters. */
    private static int byCodePoint(String left, String right) {
        int shared = Math.min(left.length(), right.length());
        for (int index = 0; index < shared; index++) {
            if (left.charAt(index) != right.charAt(index)) {
                return Integer.compare(left.codePointAt(index), right.codePointAt(index));
            }
        }
        return Integer.compare(left.length(), right.length());
    }

    private static LocalDateTime timestampOf(Object value) {
        return value instanceof LocalDate date ? date.atStartOfDay() : (LocalDateTime) value;
    }

    /** The bytes of a BLOB, or of a text as UTF-8. */
    public static byte[] bytesOf(Object value) {
        if (value instanceof ByteBuffer buffer) {
            byte[] bytes = new byte[buffer.remaining()];
            buffer.get(buffer.position(), bytes);
            return bytes;
        }
        return ((String) value).getBytes(UTF_8);
    }
}

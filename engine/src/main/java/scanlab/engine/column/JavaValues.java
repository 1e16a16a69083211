package scanlab.engine.column;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Converts between the engine's primitives and Java objects, for literals, results and messages.
 *
 * <p>BOOLEAN is a {@code Boolean}, integers up to BIGINT a {@code Long}, HUGEINT a {@code BigInteger}, DECIMAL a {@code
 * BigDecimal}, DOUBLE a {@code Double}, VARCHAR a {@code String}, BLOB a {@code ByteBuffer}, DATE a {@code LocalDate}
 * and TIMESTAMP a {@code LocalDateTime}.
 */
public final class JavaValues {
    public static final long MICROS_PER_SECOND = 1_000_000;
    public static final long MICROS_PER_DAY = 86_400 * MICROS_PER_SECOND;

    private JavaValues() {}

    public static Object fromLong(long value, DataType type) {
        return switch (type.kind()) {
            case BOOLEAN -> value != 0;
            case INT128 -> BigInteger.valueOf(value);
            case DECIMAL -> BigDecimal.valueOf(value, type.scale());
            case DATE -> LocalDate.ofEpochDay(value);
            case TIMESTAMP ->
                LocalDateTime.ofEpochSecond(
                        Math.floorDiv(value, MICROS_PER_SECOND),
                        (int) Math.floorMod(value, MICROS_PER_SECOND) * 1000,
                        ZoneOffset.UTC);
            default -> value;
        };
    }

    /** The inverse of {@link #fromLong}. Throws {@code ArithmeticException} rather than round or wrap. */
    public static long toLong(Object value, DataType type) {
        if (value instanceof Boolean truth) {
            return truth ? 1 : 0;
        }
        if (value instanceof LocalDate date) {
            return date.toEpochDay();
        }
        if (value instanceof LocalDateTime time) {
            long seconds = time.toEpochSecond(ZoneOffset.UTC);
            return Math.addExact(
                    Math.multiplyExact(seconds, MICROS_PER_SECOND), time.getLong(ChronoField.MICRO_OF_SECOND));
        }
        return type.scale() == 0 && value instanceof Long whole
                ? whole
                : unscaled(value, type).longValueExact();
    }

    /** Any exact Java number as a {@code BigDecimal}. */
    public static BigDecimal toDecimal(Object number) {
        if (number instanceof BigDecimal decimal) {
            return decimal;
        }
        if (number instanceof Long || number instanceof Integer) {
            return BigDecimal.valueOf(((Number) number).longValue());
        }
        return new BigDecimal(number.toString());
    }

    /** A batch column that holds these objects. */
    public static Values toValues(List<? extends @Nullable Object> objects, DataType type) {
        boolean needsWide = type.isWide()
                && objects.stream()
                        .anyMatch(
                                value -> value != null && unscaled(value, type).bitLength() >= Long.SIZE);
        Values values = needsWide ? new WideValues() : Values.of(type);
        values.resetTo(objects.size());
        for (int row = 0; row < objects.size(); row++) {
            Object value = objects.get(row);
            if (value == null) {
                values.setNull(row);
            } else {
                store(value, type, values, row);
            }
        }
        return values;
    }

    private static void store(Object value, DataType type, Values values, int row) {
        if (values instanceof LongValues longs) {
            longs.longs()[row] = toLong(value, type);
        } else if (values instanceof DoubleValues doubles) {
            doubles.doubles()[row] = ((Number) value).doubleValue();
        } else if (values instanceof WideValues wide) {
            wide.integers()[row] = unscaled(value, type);
        } else if (value instanceof ByteBuffer buffer) {
            TextValues bytes = (TextValues) values;
            int start = bytes.allocate(row, buffer.remaining());
            buffer.get(buffer.position(), bytes.bytes(), start, buffer.remaining());
        } else {
            ((TextValues) values).set(row, (String) value);
        }
    }

    private static BigInteger unscaled(Object number, DataType type) {
        return toDecimal(number)
                .setScale(type.scale(), RoundingMode.UNNECESSARY)
                .unscaledValue();
    }
}

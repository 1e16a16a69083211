package scanlab.engine.column;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Converts between the engine's primitives and Java objects, for literals, results and messages.
 *
 * <p>BOOLEAN is a {@code Boolean}, integers up to BIGINT a {@code Long}, HUGEINT a {@code BigInteger}, DECIMAL a {@code
 * BigDecimal}, FLOAT a {@code Float}, DOUBLE a {@code Double}, VARCHAR a {@code String}, BLOB a {@code ByteBuffer}, DATE
 * a {@code LocalDate}, TIME a {@code LocalTime}, TIMESTAMP a {@code LocalDateTime}, and an instant an {@code
 * OffsetDateTime} with the offset that its type's zone has at that moment.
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
            case TIME -> LocalTime.ofNanoOfDay(value * nanosPerTick(type));
            case TIMESTAMP -> LocalDateTime.ofInstant(toInstant(value, type), ZoneOffset.UTC);
            case INSTANT -> OffsetDateTime.ofInstant(toInstant(value, type), type.zone());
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
        if (value instanceof LocalTime time) {
            return toTicks(time.toSecondOfDay(), time.get(ChronoField.NANO_OF_SECOND), type);
        }
        if (value instanceof LocalDateTime time) {
            return toTicks(time.toEpochSecond(ZoneOffset.UTC), time.get(ChronoField.NANO_OF_SECOND), type);
        }
        if (value instanceof Instant instant) {
            return toTicks(instant.getEpochSecond(), instant.getNano(), type);
        }
        if (value instanceof OffsetDateTime instant) {
            return toTicks(instant.toEpochSecond(), instant.getNano(), type);
        }
        return type.scale() == 0 && value instanceof Long whole
                ? whole
                : unscaled(value, type).longValueExact();
    }

    private static Instant toInstant(long ticks, DataType type) {
        long perSecond = type.ticksPerSecond();
        return Instant.ofEpochSecond(
                Math.floorDiv(ticks, perSecond), Math.floorMod(ticks, perSecond) * nanosPerTick(type));
    }

    private static long toTicks(long seconds, int nanos, DataType type) {
        if (nanos % nanosPerTick(type) != 0) {
            throw new ArithmeticException(type + " keeps no nanoseconds");
        }
        // Counted from the second that is nearer to 1970, so that the least long does not overflow on the way.
        long borrowed = seconds < 0 ? 1 : 0;
        return Math.addExact(
                Math.multiplyExact(seconds + borrowed, type.ticksPerSecond()),
                nanos / nanosPerTick(type) - borrowed * type.ticksPerSecond());
    }

    private static long nanosPerTick(DataType type) {
        return type.hasNanos() ? 1 : 1000;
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
            Number number = (Number) value;
            doubles.doubles()[row] = type.kind() == DataType.Kind.FLOAT ? number.floatValue() : number.doubleValue();
        } else if (values instanceof WideValues wide) {
            wide.set(row, unscaled(value, type));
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

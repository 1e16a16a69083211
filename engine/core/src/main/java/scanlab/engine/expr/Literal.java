package scanlab.engine.expr;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.error.TypeMismatchException;

/** A constant. The value is null or the Java object that {@code JavaValues} lists for the type. */
public record Literal(@Nullable Object value, DataType type) implements Expr {
    public static final Literal NULL = new Literal(null, DataType.NULL);
    public static final Literal TRUE = new Literal(true, DataType.BOOLEAN);
    public static final Literal FALSE = new Literal(false, DataType.BOOLEAN);

    /** A literal of the type that suits a Java value. */
    public static Literal of(@Nullable Object value) {
        if (value == null) {
            return NULL;
        }
        if (value instanceof Long || value instanceof Integer || value instanceof Short || value instanceof Byte) {
            return new Literal(((Number) value).longValue(), DataType.INT64);
        }
        if (value instanceof Double || value instanceof Float) {
            return new Literal(value, value instanceof Float ? DataType.FLOAT : DataType.DOUBLE);
        }
        if (value instanceof Instant instant) {
            return of(instant.atZone(ZoneOffset.UTC));
        }
        if (value instanceof OffsetDateTime instant) {
            return of(instant.toZonedDateTime());
        }
        if (value instanceof ZonedDateTime instant) {
            return new Literal(
                    instant.toOffsetDateTime(),
                    fineEnoughFor(instant.getNano(), DataType.INSTANT.inZone(instant.getZone())));
        }
        if (value instanceof BigInteger integer) {
            if (integer.bitLength() >= 2 * Long.SIZE) {
                return of(integer.doubleValue());
            }
            return integer.bitLength() < Long.SIZE ? of(integer.longValue()) : new Literal(integer, DataType.INT128);
        }
        if (value instanceof BigDecimal decimal) {
            long scale = Math.max(0, decimal.scale());
            long digits = Math.max(0, (long) decimal.precision() - decimal.scale()) + scale;
            return digits > DataType.WIDE_DIGITS
                    ? of(decimal.doubleValue())
                    : new Literal(decimal.setScale((int) scale), DataType.decimal((int) digits, (int) scale));
        }
        return new Literal(value, typeOfOther(value));
    }

    private static DataType typeOfOther(Object value) {
        if (value instanceof String) {
            return DataType.TEXT;
        }
        if (value instanceof Boolean) {
            return DataType.BOOLEAN;
        }
        if (value instanceof LocalDate) {
            return DataType.DATE;
        }
        if (value instanceof LocalDateTime time) {
            return fineEnoughFor(time.get(ChronoField.NANO_OF_SECOND), DataType.TIMESTAMP);
        }
        if (value instanceof LocalTime time) {
            return fineEnoughFor(time.get(ChronoField.NANO_OF_SECOND), DataType.TIME);
        }
        throw new TypeMismatchException("A " + value.getClass().getSimpleName() + " cannot be a literal. Use a number,"
                + " String, Boolean, LocalDate, LocalTime, LocalDateTime, Instant, OffsetDateTime or ZonedDateTime.");
    }

    private static DataType fineEnoughFor(int nanos, DataType inMicros) {
        return nanos % 1000 == 0 ? inMicros : inMicros.inNanos();
    }

    @Override
    public String toString() {
        return SqlText.literal(value, type);
    }
}

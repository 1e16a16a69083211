package scanlab.engine.expr;

import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoUnit.NANOS;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.Temporal;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.DataType.Kind;
import scanlab.engine.column.JavaValues;

/** The part of {@link ValueCasts} that makes dates, times, timestamps and instants. */
final class TimeCasts {
    private static final int NANOS_PER_MICRO = 1000;
    private static final int NANO_DIGITS = 9;
    private static final Pattern WRITTEN =
            Pattern.compile("(?:(?<year>\\d{4}|[+-]\\d{4,9})-(?<month>\\d\\d?)-(?<day>\\d\\d?)(?:[T ](?=\\d)|$))?"
                    + "(?:(?<hour>\\d\\d?):(?<minute>\\d\\d?)(?::(?<second>\\d\\d?)(?:\\.(?<fraction>\\d*))?)?"
                    + "(?: ?(?<zone>[+-][\\d:]+|Z|UTC|GMT|[A-Za-z]+/[\\w/+-]+))?)?");

    private TimeCasts() {}

    /** An instant gives the date and the time of day that it has at its own offset, which is that of the query's zone. */
    static @Nullable Object castOrNull(Object value, DataType to) {
        try {
            Object result =
                    value instanceof String text ? parse(text.trim(), to) : convert(rounded((Temporal) value, to), to);
            if (result != null) {
                // This throws for a year that the type's long cannot reach.
                JavaValues.toLong(result, to);
            }
            return result;
        } catch (DateTimeException | ArithmeticException noSuchTime) {
            return null;
        }
    }

    /**
     * The constant in microseconds that orders a column in microseconds just as one in nanoseconds does, such as {@code
     * Instant.now()}. The column then needs no cast, which would fail after the year 2262.
     */
    static Optional<Literal> boundInMicros(DataType column, Operator operator, Expr other) {
        if (column.hasNanos()
                || !(other instanceof Literal literal && literal.value() instanceof Temporal time)
                || !literal.type().hasNanos()
                || literal.type().kind() != column.kind()
                || column.kind() == Kind.TIME) {
            return Optional.empty();
        }
        int odd = time.get(NANO_OF_SECOND) % NANOS_PER_MICRO;
        boolean goesUp = odd > 0 && (operator == Operator.LESS || operator == Operator.GREATER_OR_EQUAL);
        return Optional.of(new Literal(
                ValueCasts.cast(time.plus(goesUp ? NANOS_PER_MICRO - odd : -odd, NANOS), column), column));
    }

    /** As in DuckDB, digits that the type cannot keep are cut off, and only an instant heeds a written zone. */
    private static @Nullable Object parse(String text, DataType to) {
        Matcher parts = WRITTEN.matcher(text);
        if (text.isEmpty() || !parts.matches()) {
            return null;
        }
        String fraction = Objects.requireNonNullElse(parts.group("fraction"), "") + "0".repeat(NANO_DIGITS);
        int nanos = Integer.parseInt(fraction.substring(0, NANO_DIGITS));
        LocalTime time = LocalTime.of(
                number(parts, "hour"),
                number(parts, "minute"),
                number(parts, "second"),
                to.hasNanos() ? nanos : nanos - nanos % NANOS_PER_MICRO);
        if (parts.group("year") == null) {
            return to.kind() == Kind.TIME ? time : null;
        }
        LocalDateTime local = LocalDate.of(number(parts, "year"), number(parts, "month"), number(parts, "day"))
                .atTime(time);
        String zone = parts.group("zone");
        return convert(zone != null && to.kind() == Kind.INSTANT ? inZone(local, ZoneId.of(zone)) : local, to);
    }

    private static int number(Matcher parts, String name) {
        return parts.group(name) == null ? 0 : Integer.parseInt(parts.group(name));
    }

    private static Object convert(Temporal value, DataType to) {
        if (value instanceof LocalDate date) {
            return convert(date.atStartOfDay(), to);
        }
        return switch (to.kind()) {
            case DATE -> LocalDate.from(value);
            case TIME -> LocalTime.from(value);
            case TIMESTAMP -> LocalDateTime.from(value);
            default ->
                value instanceof OffsetDateTime instant
                        ? instant.atZoneSameInstant(to.zone()).toOffsetDateTime()
                        : inZone((LocalDateTime) value, to.zone());
        };
    }

    /** As in DuckDB, a time that the clocks show twice is the later one, and one that they skip is moved on. */
    private static OffsetDateTime inZone(LocalDateTime time, ZoneId zone) {
        return ZonedDateTime.of(time, zone).withLaterOffsetAtOverlap().toOffsetDateTime();
    }

    /** To the nearest microsecond where the type needs it. As in DuckDB, a half goes away from 1970. */
    private static Temporal rounded(Temporal value, DataType to) {
        if (!to.hasClock() || to.hasNanos() || value instanceof LocalDate) {
            return value;
        }
        int odd = value.get(NANO_OF_SECOND) % NANOS_PER_MICRO;
        Temporal down = value.minus(odd, NANOS);
        Temporal up = down.plus(NANOS_PER_MICRO, NANOS);
        if (to.kind() == Kind.TIME && LocalTime.from(up).equals(LocalTime.MIDNIGHT)) {
            // There is no 24:00, and 00:00 would put the day's last moment before all the others.
            return down;
        }
        return 2 * odd > NANOS_PER_MICRO
                        || (2 * odd == NANOS_PER_MICRO && JavaValues.toLong(down, DataType.TIMESTAMP) >= 0)
                ? up
                : down;
    }
}

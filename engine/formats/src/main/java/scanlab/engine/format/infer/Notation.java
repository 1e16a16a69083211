package scanlab.engine.format.infer;

import org.jspecify.annotations.Nullable;

/**
 * How one column's numbers or dates are written.
 *
 * @param datePattern a {@code DateTimeFormatter} pattern; a time of day may follow what it matches
 */
public record Notation(
        char decimal,
        @Nullable Character thousands,
        @Nullable String currency,
        boolean accounting,
        String datePattern) {
    public static final String ISO_DATE = "uuuu-M-d";

    /** As in SQL: 1234.5 and 2024-01-31. */
    public static final Notation PLAIN = ofDates(ISO_DATE);

    static Notation ofDates(String pattern) {
        return new Notation('.', null, null, false, pattern);
    }

    static Notation ofNumbers(
            char decimal, @Nullable Character thousands, @Nullable String currency, boolean accounting) {
        return new Notation(decimal, thousands, currency, accounting, ISO_DATE);
    }
}

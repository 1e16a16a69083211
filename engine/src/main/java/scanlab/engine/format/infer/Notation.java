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
        String datePattern) {
    public static final String ISO_DATE = "uuuu-M-d";

    /** As in SQL: 1234.5 and 2024-01-31. */
    public static final Notation PLAIN = new Notation('.', null, null, ISO_DATE);
}

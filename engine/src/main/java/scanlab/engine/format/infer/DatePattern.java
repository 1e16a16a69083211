package scanlab.engine.format.infer;

import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scanlab.engine.error.ScanlabException;

/** One way of writing a date, which a time of day may follow. */
final class DatePattern {
    private static final Map<String, String> STRFTIME = Map.ofEntries(
            Map.entry("%Y", "uuuu"),
            Map.entry("%y", "uu"),
            Map.entry("%m", "MM"),
            Map.entry("%d", "dd"),
            Map.entry("%b", "MMM"),
            Map.entry("%B", "MMMM"),
            Map.entry("%H", "HH"),
            Map.entry("%I", "hh"),
            Map.entry("%M", "mm"),
            Map.entry("%S", "ss"),
            Map.entry("%p", "a"));

    /** Two-digit years are 1969 to 2068, as in POSIX. */
    private static final int FIRST_SHORT_YEAR = 1969;

    private final String pattern;
    private final DateTimeFormatter formatter;

    DatePattern(String pattern) {
        this.pattern = pattern;
        DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().parseCaseInsensitive();
        String[] aroundShortYear = pattern.split("(?<!u)uu(?!u)", 2);
        builder.appendPattern(aroundShortYear[0]);
        if (aroundShortYear.length == 2) {
            builder.appendValueReduced(ChronoField.YEAR, 2, 2, FIRST_SHORT_YEAR).appendPattern(aroundShortYear[1]);
        }
        builder.appendPattern("[[','] h:mm[:ss] a]")
                .optionalStart()
                .appendPattern("[', '][' ']['T']H:mm[:ss")
                .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true);
        formatter = builder.toFormatter(Locale.ENGLISH).withResolverStyle(ResolverStyle.STRICT);
    }

    /** Takes the ways in which people write a pattern: dd/MM/yyyy, DD/MM/YYYY, dd/mm/yyyy and %d/%m/%Y. */
    static DatePattern ofOption(String option) {
        String pattern = option;
        for (Map.Entry<String, String> code : STRFTIME.entrySet()) {
            pattern = pattern.replace(code.getKey(), code.getValue());
        }
        pattern = pattern.replaceAll("[yY]", "u").replace('D', 'd').replaceAll("(?<!')T(?!')", "'T'");
        if (!pattern.contains("M")) {
            pattern = pattern.replaceAll("(?<!:m?)m", "M");
        }
        // One letter takes 5 as well as 05, which is safe where a mark sets the number apart.
        pattern = pattern.replaceAll("(?<![a-zA-Z])([dMHh])\\1(?![a-zA-Z])", "$1");
        String remedy =
                "--date-format " + option + " is not a pattern of a day, a month and a year, such as dd/MM/yyyy.";
        if (!pattern.contains("u") || !pattern.contains("M") || !pattern.contains("d")) {
            throw new ScanlabException(remedy);
        }
        try {
            return new DatePattern(pattern);
        } catch (IllegalArgumentException e) {
            throw new ScanlabException(remedy, e);
        }
    }

    String pattern() {
        return pattern;
    }

    /** A {@code LocalDate}, a {@code LocalDateTime}, or null if the text is neither or is finer than a microsecond. */
    @Nullable
    Object parse(String written) {
        // Newer systems put a narrow no-break space before AM and PM.
        String text = written.replace('\u202F', ' ');
        ParsePosition position = new ParsePosition(0);
        try {
            if (formatter.parseUnresolved(text, position) == null || position.getIndex() < text.length()) {
                return null;
            }
            TemporalAccessor parsed = formatter.parse(text);
            LocalDate date = LocalDate.from(parsed);
            LocalTime time = parsed.query(TemporalQueries.localTime());
            if (date.getYear() < 0 || date.getYear() > 9999 || (time != null && time.toNanoOfDay() % 1000 != 0)) {
                return null;
            }
            return time == null ? date : date.atTime(time);
        } catch (DateTimeException noSuchDay) {
            return null;
        }
    }
}

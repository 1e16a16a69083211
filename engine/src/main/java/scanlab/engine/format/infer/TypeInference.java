package scanlab.engine.format.infer;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;

/** Decides each column's type from its evidence. What a column leaves open, the rest of the file may settle. */
public final class TypeInference {
    /** A double keeps any decimal number of this many digits. */
    private static final int DOUBLE_DIGITS = 15;

    private static final String KEEP_AS_TEXT = "--all-text or --schema keeps the column as text.";

    private static final Pattern ZONED_TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\d[T ][\\d:.]+ ?(Z|UTC|[-+][\\d:]+)");

    private final Spellings spellings;
    private final List<TypeEvidence> columns;
    private final LongFunction<String> place;
    private final boolean hasAllValues;
    private final boolean fileHasPoints;
    private final boolean fileHasCommas;
    /** Whether the file may come from a country where 1.234 is over a thousand. */
    private final boolean mayGroupWithPoints;

    private final Set<String> settledDatePatterns = new HashSet<>();

    /**
     * @param hasAllValues false if the evidence is from a sample
     * @param place turns a value's position into words such as "orders.csv, line 7"
     */
    public TypeInference(
            Spellings spellings, List<TypeEvidence> columns, boolean hasAllValues, LongFunction<String> place) {
        this.hasAllValues = hasAllValues;
        this.spellings = spellings;
        this.columns = columns;
        this.place = place;
        fileHasPoints = columns.stream().anyMatch(seen -> isNumeric(seen) && seen.has(Trait.SURE_POINT));
        fileHasCommas = columns.stream().anyMatch(seen -> isNumeric(seen) && seen.has(Trait.SURE_COMMA));
        // Spreadsheets put semicolons between fields where the comma is the decimal mark.
        mayGroupWithPoints = Objects.equals(spellings.options().separator(), ';')
                || columns.stream()
                        .anyMatch(seen ->
                                seen.hasFewWords() && seen.first(Trait.SURE_COMMA, Trait.DRESSED_COMMA) != null);
        for (TypeEvidence seen : columns) {
            if (seen.datePatterns().size() == 1) {
                settledDatePatterns.addAll(seen.datePatterns());
            }
        }
    }

    /** Whether the column's numbers all look like 1.234, so that a decimal comma elsewhere would put them in doubt. */
    public boolean restsOnOtherColumns(int column) {
        TypeEvidence seen = columns.get(column);
        return isNumeric(seen)
                && (seen.has(Trait.POINT) || seen.has(Trait.COMMA))
                && seen.first(Trait.SURE_POINT, Trait.SURE_COMMA) == null;
    }

    /** Whether some of the column's values are dates, or look like dates. */
    public boolean hasDates(int column) {
        return columns.get(column).first(Trait.DATE, Trait.ALMOST_DATE) != null;
    }

    /** @param declared the type that the user gave, if any; the evidence then settles only how it is written */
    public TextColumnType decide(int column, String name, @Nullable DataType declared) {
        TypeEvidence seen = columns.get(column);
        DataType type = declared != null ? declared : typeOf(seen);
        Notation numbers = numberNotation(seen);
        List<String> patterns = datePatterns(seen);
        boolean isTime = type.equals(DataType.DATE) || type.equals(DataType.TIMESTAMP);
        Notation notation = type.isNumber()
                ? numbers
                : isTime && !patterns.isEmpty() ? Notation.ofDates(patterns.get(0)) : Notation.PLAIN;
        String problem = null;
        String whyText = null;
        String note = null;
        Field.Content content = Field.Content.PLAIN;
        if (type.isNumber()) {
            problem = doubtAboutMark(seen, name);
            note = declared == null && type.equals(DataType.DOUBLE) ? noteOnDoubles(seen, name) : null;
        } else if (isTime) {
            problem = doubtAboutDates(seen, name, patterns);
        } else if (declared == null && type.equals(DataType.TEXT)) {
            whyText = whyText(seen, name);
            note = isNumeric(seen) && spellings.options().keepAllDigits() ? whyText : null;
            if (seen.first(Trait.WORD, Trait.CODE, Trait.BOOLEAN, Trait.DATE) == null && looksLikeNumbers(seen)) {
                problem = whyText + " " + KEEP_AS_TEXT;
            } else if (!hasAllValues && seen.has(Trait.PLACEHOLDER) && seen.first(Trait.WORD, Trait.CODE) == null) {
                // Only the whole file can tell whether the values between these gaps are numbers.
                problem = whyText;
            } else if (!hasAllValues && isNumeric(seen)) {
                // These pass for long ids, but a fraction further on would make the column one of numbers.
                problem = whyText;
            } else if (isMostlyTyped(seen)) {
                content = Field.Content.MOSTLY_TYPED;
            } else if (!seen.has(Trait.ANY_VALUE) && hasAllValues) {
                content = Field.Content.NO_VALUES;
            }
        }
        Field field = new Field(name, type, problem, whyText, content);
        return new TextColumnType(field, notation, note, seen.has(Trait.ANY_VALUE), seen.has(Trait.EXPONENT));
    }

    private DataType typeOf(TypeEvidence seen) {
        if (isNumeric(seen)) {
            return numberType(seen);
        }
        if (seen.first(Trait.NUMBER, Trait.NOT_FINITE, Trait.CODE, Trait.DRESSED_NUMBER, Trait.PLACEHOLDER, Trait.WORD)
                        != null
                || seen.has(Trait.BOOLEAN) == seen.has(Trait.DATE)) {
            return DataType.TEXT;
        }
        if (seen.has(Trait.BOOLEAN)) {
            return DataType.BOOLEAN;
        }
        if (seen.datePatterns().isEmpty()) {
            return DataType.TEXT;
        }
        return seen.has(Trait.TIME_OF_DAY) ? DataType.TIMESTAMP : DataType.DATE;
    }

    private DataType numberType(TypeEvidence seen) {
        int digits = seen.wholeDigits() + seen.scale();
        boolean keepAllDigits = spellings.options().keepAllDigits();
        if (seen.has(Trait.NOT_FINITE)) {
            return keepAllDigits && digits > DOUBLE_DIGITS ? DataType.TEXT : DataType.DOUBLE;
        }
        if (seen.scale() == 0 && !seen.has(Trait.HUGE)) {
            return seen.has(Trait.LONG_ID) ? DataType.TEXT : DataType.INT64;
        }
        if (digits <= DataType.LONG_DIGITS) {
            return DataType.decimal(DataType.LONG_DIGITS, seen.scale());
        }
        if (!keepAllDigits) {
            return DataType.DOUBLE;
        }
        return digits <= DataType.WIDE_DIGITS ? DataType.decimal(DataType.WIDE_DIGITS, seen.scale()) : DataType.TEXT;
    }

    private static boolean isNumeric(TypeEvidence seen) {
        return seen.has(Trait.NUMBER) && firstNonNumber(seen) == null && !mixesMarks(seen);
    }

    private static @Nullable Sighting firstNonNumber(TypeEvidence seen) {
        return seen.first(Trait.BOOLEAN, Trait.CODE, Trait.DRESSED_NUMBER, Trait.DATE, Trait.PLACEHOLDER, Trait.WORD);
    }

    private static boolean mixesMarks(TypeEvidence seen) {
        return seen.has(Trait.POINT) && seen.has(Trait.COMMA);
    }

    private static boolean looksLikeNumbers(TypeEvidence seen) {
        return seen.has(Trait.DRESSED_NUMBER) || mixesMarks(seen);
    }

    private static boolean isMostlyTyped(TypeEvidence seen) {
        return seen.first(Trait.NUMBER, Trait.DRESSED_NUMBER, Trait.ALMOST_NUMBER, Trait.DATE, Trait.ALMOST_DATE)
                        != null
                && seen.first(Trait.CODE, Trait.LONG_ID) == null
                && seen.hasFewWords();
    }

    private Notation numberNotation(TypeEvidence seen) {
        boolean commas = seen.has(Trait.COMMA) && !seen.has(Trait.SURE_POINT);
        return spellings.numbers().get(commas ? spellings.numbers().size() - 1 : 0);
    }

    private List<String> datePatterns(TypeEvidence seen) {
        List<String> own = seen.datePatterns();
        List<String> shared = own.stream().filter(settledDatePatterns::contains).toList();
        return shared.size() == 1 ? shared : own;
    }

    private @Nullable String doubtAboutMark(TypeEvidence seen, String name) {
        Sighting marked = seen.first(Trait.POINT, Trait.COMMA);
        if (marked == null || seen.first(Trait.SURE_POINT, Trait.SURE_COMMA) != null) {
            return null;
        }
        boolean isComma = seen.has(Trait.COMMA);
        if (isComma ? fileHasCommas && !fileHasPoints : fileHasPoints || !mayGroupWithPoints) {
            return null;
        }
        String mark = isComma ? "\",\"" : "\".\"";
        return at(marked, name) + ", which could have a decimal mark or a thousands mark. Say which with --decimal "
                + mark + " or --thousands " + mark + ".";
    }

    private @Nullable String doubtAboutDates(TypeEvidence seen, String name, List<String> patterns) {
        Sighting date = seen.first(Trait.DATE);
        if (date == null || patterns.isEmpty() || spellings.options().dateFormat() != null) {
            return null;
        }
        String options = patterns.stream()
                .map(pattern -> "--date-format '" + pattern.replace('u', 'y') + "'")
                .collect(Collectors.joining(" or "));
        // Several patterns with a month's name, as in 1 May 2024, agree on the day.
        if (patterns.size() > 1 && !patterns.get(0).contains("MMM")) {
            return at(date, name) + ", and its dates could have the day or the month first. Say which with " + options
                    + ".";
        }
        return patterns.get(0).contains("uuuu")
                ? null
                : at(date, name) + ", a date with no century. " + options + " reads such years as 1969 to 2068. "
                        + KEEP_AS_TEXT;
    }

    private String noteOnDoubles(TypeEvidence seen, String name) {
        Sighting notFinite = seen.first(Trait.NOT_FINITE);
        String cause = notFinite != null
                ? at(notFinite, name)
                : "The column \"" + name + "\" needs more than " + DataType.LONG_DIGITS + " digits";
        return cause + ", so it is read as DOUBLE, which keeps about " + DOUBLE_DIGITS + " digits.";
    }

    private String whyText(TypeEvidence seen, String name) {
        Sighting any = seen.first(Trait.ANY_VALUE);
        if (any == null) {
            return "The column \"" + name + "\" has no values to take a type from. Give it one with --schema.";
        }
        Sighting almostDate = seen.first(Trait.ALMOST_DATE);
        if (almostDate != null && seen.hasFewWords()) {
            String format = spellings.options().dateFormat();
            return at(almostDate, name)
                    + (format == null
                            ? ", which is no date in a known form. Mend it, or name the form with --date-format."
                            : ", which does not fit --date-format " + format + ".");
        }
        if (seen.has(Trait.DATE) && !seen.has(Trait.NUMBER) && seen.hasFewWords()) {
            Sighting other = seen.first(Trait.PLACEHOLDER, Trait.WORD, Trait.NOT_FINITE, Trait.CODE, Trait.BOOLEAN);
            return other != null
                    ? at(other, name) + ", which is not a date." + nullHint(other)
                    : at(any, name) + ", but no one format reads all its dates. Write them all alike.";
        }
        Sighting value = firstNonNumber(seen);
        if (value == null) {
            return whyNumbersAreText(seen, name, any);
        }
        if (value.equals(seen.first(Trait.CODE))) {
            return at(value, name) + ", which stays text to keep its first character. --schema can make it a number.";
        }
        if (value.text().equals(name)) {
            return at(value, name) + ", which is not a number. If the header is repeated there, remove that line.";
        }
        return at(value, name) + ", " + whyNoNumber(value);
    }

    private static String whyNoNumber(Sighting value) {
        DressedNumber dressed = DressedNumber.parse(value.text());
        if (dressed != null) {
            return dressed.advice();
        }
        if (ZONED_TIME.matcher(value.text()).matches()) {
            return "a time with a zone, which stays text to keep the zone.";
        }
        return value.text().matches("-?\\d+[.,]\\d+")
                ? "which has another decimal mark than the one given. Check --decimal and --thousands."
                : "which is not a number." + nullHint(value);
    }

    private String whyNumbersAreText(TypeEvidence seen, String name, Sighting any) {
        if (mixesMarks(seen)) {
            boolean pointIsDecimal = seen.has(Trait.SURE_POINT) || !seen.has(Trait.SURE_COMMA);
            Sighting odd = requireNonNull(seen.first(pointIsDecimal ? Trait.COMMA : Trait.POINT));
            return at(odd, name) + ", though other values have a decimal " + (pointIsDecimal ? "point" : "comma")
                    + ". If that is a thousands mark, pass --thousands \"" + (pointIsDecimal ? ',' : '.') + "\".";
        }
        if (!seen.has(Trait.NUMBER)) {
            return at(any, name) + ", and no finite number." + nullHint(any);
        }
        return at(Objects.requireNonNullElse(seen.first(Trait.LONG_ID), any), name)
                + ", and stays text to keep every digit. --schema can make it HUGEINT or DOUBLE.";
    }

    private static String nullHint(Sighting value) {
        return Spellings.isPlaceholder(value.text())
                ? " If it means no value, pass --null '" + value.text() + "'."
                : "";
    }

    private String at(Sighting value, String name) {
        return place.apply(value.position()) + ": the column \"" + name + "\" has " + value.quoted();
    }
}

package scanlab.engine.format.infer;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.format.ReadOptions;

/** The ways of writing numbers and dates that a file may have, given what the user has said about it. */
public final class Spellings {
    /** ISO comes first, which {@link TypeEvidence} relies on. */
    private static final List<DatePattern> KNOWN_DATES = Stream.of(
                    Notation.ISO_DATE,
                    "uuuu/M/d",
                    "uuuu.M.d",
                    "uuuu. M. d.",
                    "uuuu年M月d日",
                    "d/M/uuuu",
                    "M/d/uuuu",
                    "d.M.uuuu",
                    "M.d.uuuu",
                    "d. M. uuuu",
                    "d-M-uuuu",
                    "M-d-uuuu",
                    "d MMM uuuu",
                    "d-MMM-uuuu",
                    "d MMMM uuuu",
                    "MMM d, uuuu",
                    "MMMM d, uuuu",
                    "EEEE, MMMM d, uuuu",
                    "d/M/uu",
                    "M/d/uu",
                    "d-M-uu",
                    "M-d-uu",
                    // Two digits each, or version numbers such as 1.2.10 would pass for dates.
                    "dd.MM.uu",
                    "d MMM uu",
                    "d-MMM-uu")
            .map(DatePattern::new)
            .toList();

    private final ReadOptions options;
    private final List<DatePattern> dates;
    private final List<Notation> numbers;

    public Spellings(ReadOptions options) {
        this.options = options;
        String dateFormat = options.dateFormat();
        dates = dateFormat == null ? KNOWN_DATES : datesBeside(DatePattern.ofOption(dateFormat));
        numbers = Stream.of('.', ',')
                .filter(mark -> !mark.equals(options.thousands()))
                .filter(mark -> options.decimal() == null || mark.equals(options.decimal()))
                .map(mark -> Notation.ofNumbers(mark, options.thousands(), options.currency(), options.accounting()))
                .toList();
    }

    /** The user's pattern takes the place of those that leave a doubt. Other columns may still have one that leaves none. */
    private static List<DatePattern> datesBeside(DatePattern given) {
        Stream<DatePattern> sure =
                KNOWN_DATES.stream().skip(1).filter(known -> known.pattern().matches("uuuu.*|.*MMM.*uuuu"));
        return Stream.concat(Stream.of(KNOWN_DATES.get(0), given), sure).toList();
    }

    /** The number that the text is under any decimal mark allowed, or in any dress but a unit; or else null. */
    public @Nullable BigDecimal numberOf(String text) {
        for (Notation notation : numbers) {
            WrittenNumber number = WrittenNumber.parse(text, notation);
            if (number != null) {
                return number.value();
            }
        }
        DressedNumber dressed = DressedNumber.parse(text);
        return dressed == null || dressed.unit() != null
                ? null
                : dressed.number().value();
    }

    public boolean isDate(String text) {
        return patternsOf(text, -1) != 0;
    }

    /** Whether the text is what people type for a missing value, or a spreadsheet's error. */
    public static boolean isPlaceholder(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "na",
                    "n/a",
                    "n.a.",
                    "nan",
                    "null",
                    "nil",
                    "none",
                    "missing",
                    "unknown",
                    "\\n",
                    "-",
                    "--",
                    "–",
                    "—",
                    "?",
                    "." -> true;
            default -> text.startsWith("#") && (text.endsWith("!") || text.endsWith("?") || text.equals("#N/A"));
        };
    }

    /** Of the date patterns whose bits are set in {@code among}, those that read the text. */
    int patternsOf(String text, int among) {
        int found = 0;
        for (int index = 0; index < dates.size(); index++) {
            if ((among >> index & 1) != 0 && dates.get(index).parse(text) != null) {
                found |= 1 << index;
            }
        }
        return found;
    }

    public ReadOptions options() {
        return options;
    }

    List<DatePattern> dates() {
        return dates;
    }

    /** One for each decimal mark allowed, the point first. */
    List<Notation> numbers() {
        return numbers;
    }
}

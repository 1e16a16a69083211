package scanlab.benchmarks.results;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The two ways to write a number. Under each, the other mark or a space may stand between groups of digits. */
enum DecimalMark {
    POINT('.', ','),
    COMMA(',', '.'),
    /** For a file in which every comma, as in {@code 1,234}, could be either. Only numbers without a mark are read. */
    IN_DOUBT('.', ' ');

    private final char mark;
    private final Pattern number;

    DecimalMark(char mark, char groupMark) {
        this.mark = mark;
        String whole =
                "(\\d+|[1-9]\\d{0,2}(?:G\\d{2,3})*G\\d{3})".replace("G", "[" + groupMark + " '\u2019\u00A0\u202F]");
        number = Pattern.compile(whole + "?(?:[" + mark + "](\\d+))?([eE][+-]?\\d{1,2})?");
    }

    /** The mark under which more of a file's cells are numbers. */
    static DecimalMark of(List<String> cells) {
        long withPoint =
                cells.stream().flatMap(cell -> POINT.parse(cell).stream()).count();
        long withComma =
                cells.stream().flatMap(cell -> COMMA.parse(cell).stream()).count();
        if (withPoint == withComma && cells.stream().anyMatch(cell -> cell.contains(","))) {
            return IN_DOUBT;
        }
        return withComma > withPoint ? COMMA : POINT;
    }

    Optional<BigDecimal> parse(String cell) {
        Matcher parts = number.matcher(cell);
        if (!parts.matches() || (parts.group(1) == null && parts.group(2) == null)) {
            return Optional.empty();
        }
        return Optional.of(new BigDecimal(Objects.toString(parts.group(1), "0").replaceAll("\\D", "") + "."
                + Objects.toString(parts.group(2), "0") + Objects.toString(parts.group(3), "")));
    }

    String example() {
        return "1234" + mark + "5" + (this == IN_DOUBT ? " (nothing in this file shows what its commas mean)" : "");
    }
}

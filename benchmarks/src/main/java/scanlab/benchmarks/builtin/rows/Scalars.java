package scanlab.benchmarks.builtin.rows;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.util.function.IntUnaryOperator;
import scanlab.engine.column.DataType;
import scanlab.engine.column.JavaValues;

/** The scalar functions that take more than a line, on values that are not null. */
final class Scalars {
    private Scalars() {}

    /** Halves go away from zero. */
    static Object round(Object number, int digits, DataType type) {
        if (number instanceof Float single) {
            float rounded = ((Number) round(single.doubleValue(), digits, DataType.DOUBLE)).floatValue();
            return Float.isFinite(rounded) ? rounded : single;
        }
        if (!(number instanceof Double value)) {
            return Arithmetic.fit(JavaValues.toDecimal(number).setScale(digits, RoundingMode.HALF_UP), type, "round");
        }
        double factor = Math.pow(10, Math.abs(digits));
        double scaled = digits < 0 ? value / factor : value * factor;
        if (!Double.isFinite(scaled)) {
            return value;
        }
        double whole = Math.copySign(
                new BigDecimal(scaled).setScale(0, RoundingMode.HALF_UP).doubleValue(), value);
        return digits < 0 ? whole * factor : whole / factor;
    }

    static Object abs(Object number, DataType type) {
        if (number instanceof Float single) {
            return Math.abs(single);
        }
        return number instanceof Double value
                ? (Object) Math.abs(value)
                : Arithmetic.fit(JavaValues.toDecimal(number).abs(), type, "abs");
    }

    /** SQL changes case a code point at a time, where {@code String.toUpperCase} would turn one letter into two. */
    static String mapCodePoints(String text, IntUnaryOperator change) {
        int[] changed = text.codePoints().map(change).toArray();
        return new String(changed, 0, changed.length);
    }

    static long length(Object textOrBytes) {
        return textOrBytes instanceof String text
                ? text.codePointCount(0, text.length())
                : ((ByteBuffer) textOrBytes).remaining();
    }

    /** On a mismatch the latest {@code %} takes one more character. A regular expression could backtrack for hours. */
    static boolean like(String text, String pattern) {
        int inText = 0;
        int inPattern = 0;
        int afterPercent = -1;
        int percentEnd = 0;
        while (inText < text.length()) {
            int have = text.codePointAt(inText);
            int want = inPattern < pattern.length() ? pattern.codePointAt(inPattern) : -1;
            if (want == '%') {
                afterPercent = ++inPattern;
                percentEnd = inText;
            } else if (want == '_' || want == have) {
                inText += Character.charCount(have);
                inPattern += Character.charCount(want);
            } else if (afterPercent >= 0) {
                percentEnd = text.offsetByCodePoints(percentEnd, 1);
                inText = percentEnd;
                inPattern = afterPercent;
            } else {
                return false;
            }
        }
        return pattern.substring(inPattern).chars().allMatch(rest -> rest == '%');
    }
}

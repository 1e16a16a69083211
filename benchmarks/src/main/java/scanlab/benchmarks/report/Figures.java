package scanlab.benchmarks.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Numbers as people read them: three digits and a unit, the same in every locale. */
public final class Figures {
    private static final MathContext DIGITS = new MathContext(3);
    private static final List<String> BYTE_UNITS = List.of("B", "kB", "MB", "GB", "TB");

    private Figures() {}

    public static String time(double milliseconds) {
        BigDecimal rounded = new BigDecimal(milliseconds, DIGITS);
        return rounded.doubleValue() < 1000 ? plain(rounded) + " ms" : plain(rounded.movePointLeft(3)) + " s";
    }

    /** Empty for what was not measured. A megabyte is 1,000,000 bytes. */
    public static String bytes(@Nullable Long bytes) {
        if (bytes == null) {
            return "";
        }
        BigDecimal rounded = new BigDecimal(bytes, DIGITS);
        int unit = Math.min((rounded.precision() - rounded.scale() - 1) / 3, BYTE_UNITS.size() - 1);
        return plain(rounded.movePointLeft(3 * unit)) + " " + BYTE_UNITS.get(unit);
    }

    static String ratio(double ratio) {
        return String.format(Locale.ROOT, ratio < 9.95 ? "%.1fx" : "%,.0fx", ratio);
    }

    public static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }

    private static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}

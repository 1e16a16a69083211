package scanlab.engine.format.infer;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;

/**
 * A number as it stands in a file.
 *
 * @param isCode whether it has a leading zero or is a telephone number, so that it would not survive as a number
 * @param mayBeGrouped whether its mark could as well stand between thousands, as in 1,234
 */
record WrittenNumber(BigDecimal value, boolean hasMark, boolean hasExponent, boolean isCode, boolean mayBeGrouped) {
    /** Longer text is not a number: parsing takes time that grows with the square of its length. */
    static final int MAX_LENGTH = 400;

    private static final int TELEPHONE_DIGITS = 8;
    private static final Pattern NUMBER = Pattern.compile("([-+]?)(\\d*)(?:([.,])(\\d*))?([eE][-+]?\\d{1,3})?");
    private static final Pattern BARE_EXPONENT = Pattern.compile("\\d+[eE]\\d+");
    private static final Pattern NOT_FINITE = Pattern.compile("(?i)[-+]?(nan|inf|infinity)");

    /** Groups of three, or of two and then three as in 12,34,567. Any space may stand for the plain one. */
    private static final Pattern GROUPED =
            Pattern.compile("[-+]?[1-9]\\d{0,2}([,.'’_\\h])(?:(?:\\d{3}\\1)*|(?:\\d{2}\\1)+)\\d{3}(?!\\d|\\1)");

    private static final Pattern OUTER_SPACES = Pattern.compile("^\\h+|\\h+$");
    private static final Pattern ACCOUNTING_MINUS = Pattern.compile("\\((.+)\\)|(.+)-");

    /** Returns null if the text is not a number in this notation. */
    static @Nullable WrittenNumber parse(String text, Notation notation) {
        if (text.length() > MAX_LENGTH) {
            return null;
        }
        Matcher parts = NUMBER.matcher(
                ungroup(undress(text, notation.currency(), notation.accounting()), notation.thousands()));
        if (!parts.matches()) {
            return null;
        }
        String whole = parts.group(2);
        boolean hasMark = parts.group(3) != null;
        boolean hasExponent = parts.group(5) != null;
        int fractionDigits = hasMark ? parts.group(4).length() : 0;
        if (whole.length() + fractionDigits == 0 || (hasMark && parts.group(3).charAt(0) != notation.decimal())) {
            return null;
        }
        boolean startsWithZero = whole.startsWith("0");
        boolean isTelephone = parts.group(1).equals("+") && !hasMark && whole.length() >= TELEPHONE_DIGITS;
        return new WrittenNumber(
                new BigDecimal(parts.group().replace(',', '.')),
                hasMark,
                hasExponent,
                (startsWithZero && whole.length() > 1) || isTelephone,
                fractionDigits == 3 && !whole.isEmpty() && whole.length() <= 3 && !startsWithZero && !hasExponent);
    }

    /** Whether it is written like 1E2 or 10e1, as wells, genes and parts are named. Programs write 1E+2 or 1.0E2. */
    static boolean hasBareExponent(String text) {
        return BARE_EXPONENT.matcher(text).matches();
    }

    /** Reads NaN and the infinities, and returns null for anything else. */
    static @Nullable Double parseNotFinite(String text) {
        if (!NOT_FINITE.matcher(text).matches()) {
            return null;
        }
        if (text.toLowerCase(Locale.ROOT).endsWith("nan")) {
            return Double.NaN;
        }
        return text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }

    /** The mark between this number's groups of digits, or null if it has none. */
    static @Nullable Character thousandsMark(String text) {
        Matcher grouped = GROUPED.matcher(text);
        if (!grouped.lookingAt()) {
            return null;
        }
        char mark = grouped.group(1).charAt(0);
        return Character.isSpaceChar(mark) ? ' ' : mark == '’' ? '\'' : mark;
    }

    /** The text with no currency sign, and with any minus as a hyphen in front. Nordic spreadsheets write U+2212. */
    static String undress(String written, @Nullable String currency, boolean accounting) {
        String text = written.replace('−', '-');
        if (!accounting) {
            return dropCurrency(text, currency);
        }
        // The sign may stand inside the brackets or outside them: ($5.00) or $(5.00).
        String amount = trim(dropCurrency(trim(text), currency));
        Matcher negative = ACCOUNTING_MINUS.matcher(amount);
        if (negative.matches()) {
            return "-" + dropCurrency(trim(negative.group(negative.group(1) != null ? 1 : 2)), currency);
        }
        return amount.equals("-") ? "0" : amount;
    }

    private static String trim(String text) {
        return OUTER_SPACES.matcher(text).replaceAll("");
    }

    private static String dropCurrency(String text, @Nullable String currency) {
        if (currency == null) {
            return text;
        }
        int sign = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        if (text.startsWith(currency, sign)) {
            return text.substring(0, sign)
                    + text.substring(sign + currency.length()).replaceFirst("^\\h", "");
        }
        return text.endsWith(currency)
                ? text.substring(0, text.length() - currency.length()).replaceFirst("\\h$", "")
                : text;
    }

    private static String ungroup(String text, @Nullable Character mark) {
        if (mark == null || !mark.equals(thousandsMark(text))) {
            return text;
        }
        Matcher grouped = GROUPED.matcher(text);
        return grouped.lookingAt()
                ? grouped.group().replace(grouped.group(1), "") + text.substring(grouped.end())
                : text;
    }

    boolean fitsDouble() {
        return wholeDigits() <= DataType.WIDE_DIGITS || Double.isFinite(value.doubleValue());
    }

    int scale() {
        return Math.max(0, value.scale());
    }

    int wholeDigits() {
        return value.signum() == 0 ? 0 : Math.max(0, value.precision() - value.scale());
    }
}

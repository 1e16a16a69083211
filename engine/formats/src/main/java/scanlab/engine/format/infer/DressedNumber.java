package scanlab.engine.format.infer;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A number and its notation, which may have thousands marks, a currency sign, a unit or an accountant's minus. */
record DressedNumber(WrittenNumber number, Notation notation) {
    private static final String SIGNS = "[A-Z]{0,2}\\p{Sc}|(?<!\\p{L})(?:USD|EUR|GBP|BDT|INR|JPY|CNY|CHF)(?=\\h|$)"
            + "|(?<!\\p{L})(?:Tk|Rs)\\.?(?!\\p{L})";
    private static final Pattern CURRENCY = Pattern.compile(SIGNS);
    /** A currency; or a short word after the number, as in 12 kg; or one before an amount with cents, as in RM5.00. */
    private static final Pattern CURRENCY_OR_UNIT = Pattern.compile(
            SIGNS
                    + "|(?<=\\d\\h?)[\\p{L}%°℃][\\p{L}/²³]{0,4}\\.?(?=\\)?\\h*$)|^\\p{L}{1,3}\\.?(?=\\h?-?[\\d.,'’\\h]*\\d[.,]\\d\\d$)");

    private static final Pattern FULL_GROUPS = Pattern.compile("\\+?\\d{3}([ _]\\d{3})+|\\d+(\\.\\d{3}){3}");

    /** Digits in full groups with nothing else, as in 555 123 456 or 192.168.100.200, are more often a code. */
    static boolean hasFullGroups(String text) {
        return FULL_GROUPS.matcher(text).matches();
    }

    /** Returns null for a bare number, and for any other text. */
    static @Nullable DressedNumber parse(String text) {
        if (text.length() > WrittenNumber.MAX_LENGTH) {
            return null;
        }
        Matcher sign = CURRENCY_OR_UNIT.matcher(text);
        String currency = sign.find() ? sign.group() : null;
        if (currency == null && text.chars().noneMatch(Character::isDigit)) {
            return null;
        }
        String bare = WrittenNumber.undress(text, currency, true);
        boolean accounting = !bare.equals(WrittenNumber.undress(text, currency, false));
        // The point in $3.459 is taken for a thousands mark only by a user who says so.
        Character thousands = bare.matches("[-+]?\\d+\\.\\d{3}") ? null : WrittenNumber.thousandsMark(bare);
        if (thousands == null && currency == null && !accounting) {
            return null;
        }
        for (char decimal : new char[] {'.', ','}) {
            Notation notation = Notation.ofNumbers(decimal, thousands, currency, accounting);
            WrittenNumber number = WrittenNumber.parse(text, notation);
            if (number != null) {
                return new DressedNumber(number, notation);
            }
        }
        return null;
    }

    /** What stands beside the digits, unless it is a well-known currency. */
    @Nullable
    String unit() {
        String sign = notation.currency();
        return sign == null || CURRENCY.matcher(sign).matches() ? null : sign;
    }

    /** Whether it could hardly be anything but a number, as 5A, (1), 2- or 1_234 could. */
    boolean isSurelyNumber() {
        return unit() == null
                && !Objects.equals(notation.thousands(), '_')
                && (!notation.accounting() || notation.currency() != null);
    }

    /** Whether it comes from a country that writes one and a half as 1,5. */
    boolean impliesDecimalComma() {
        return number.hasMark()
                ? notation.decimal() == ','
                : Character.valueOf('.').equals(notation.thousands());
    }

    /** Such as: a number with thousands marks. Read it with --thousands ",". */
    String advice() {
        List<String> dress = new ArrayList<>();
        List<String> options = new ArrayList<>();
        if (notation.currency() != null) {
            dress.add(unit() == null ? "a currency sign" : "a unit or a currency sign");
            options.add("--currency '" + notation.currency() + "'");
        }
        if (notation.thousands() != null) {
            dress.add("thousands marks");
            options.add("--thousands \"" + notation.thousands() + "\"");
        }
        if (notation.accounting()) {
            dress.add("an accountant's minus or spacing");
            options.add("--accounting");
        }
        return "a number with " + String.join(" and ", dress) + ". Read it with " + String.join(" ", options) + ".";
    }
}

package scanlab.engine.format.infer;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A number with thousands marks or a currency sign, which is read only when the user says so. */
record DressedNumber(
        @Nullable Character thousands, @Nullable String currency) {
    private static final Pattern CURRENCY = Pattern.compile(
            "[A-Z]{0,2}\\p{Sc}|(?<!\\p{L})(?:USD|EUR|GBP|BDT|INR|JPY|CNY|CHF|Tk\\.?|Rs\\.?)(?:(?=\\h)|$)");

    /** Returns null for any other text. */
    static @Nullable DressedNumber parse(String text) {
        Matcher sign = CURRENCY.matcher(text);
        String currency = sign.find() ? sign.group() : null;
        String bare = WrittenNumber.dropCurrency(text, currency);
        Character thousands = WrittenNumber.thousandsMark(bare);
        // Digits in full groups with nothing else, as in 555 123 456 or 192.168.100.200, are more often a code.
        boolean isCode = currency == null && bare.matches("\\+?\\d{3}([ _]\\d{3})+|\\d+(\\.\\d{3}){3}");
        if (isCode || (thousands == null && currency == null)) {
            return null;
        }
        boolean isNumber = Stream.of('.', ',')
                .map(mark -> new Notation(mark, thousands, null, Notation.ISO_DATE))
                .anyMatch(notation -> WrittenNumber.parse(bare, notation) != null);
        return isNumber ? new DressedNumber(thousands, currency) : null;
    }

    /** Such as "thousands marks". */
    String dress() {
        if (currency == null) {
            return "thousands marks";
        }
        return thousands == null ? "a currency sign" : "a currency sign and thousands marks";
    }

    /** The options that read it. */
    String options() {
        String sign = currency == null ? "" : " --currency '" + currency + "'";
        String mark = thousands == null ? "" : " --thousands \"" + thousands + "\"";
        return (sign + mark).strip();
    }
}

package scanlab.engine.format;

import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;

/**
 * What the user says about a file. Whatever is null is inferred from the file itself.
 *
 * @param schema declared types, by name, for some or all columns
 * @param decimal the decimal mark, a point or a comma
 * @param thousands the mark between groups of digits
 * @param currency a sign, code or unit to drop from either end of a number
 * @param accounting reads (5.00) and 5.00- as negative and a lone dash as zero, and drops spaces inside quotes
 * @param dateFormat a pattern such as {@code dd/MM/yyyy} or {@code %d/%m/%Y}
 * @param nullWords words that mean null: {@code NA} in every column, or {@code age=-1} in one
 * @param skipAbove how many lines stand above the header. 0 says that the first line is the header, however it looks.
 * @param skipBelow how many lines, not counting empty ones, stand below the data. 0 says that every row is data.
 * @param keepStrings for copying JSON to JSON: takes no string for a date or a time
 * @param keepAllDigits for copying a file: never reads long fractions as doubles, nor a JSON string as a date unless
 *     it is written as ISO 8601 has it
 */
public record ReadOptions(
        @Nullable Schema schema,
        boolean allText,
        @Nullable Charset encoding,
        @Nullable Character separator,
        @Nullable Character decimal,
        @Nullable Character thousands,
        @Nullable String currency,
        boolean accounting,
        @Nullable String dateFormat,
        List<String> nullWords,
        boolean noHeader,
        @Nullable Integer skipAbove,
        @Nullable Integer skipBelow,
        boolean keepAllDigits,
        @Nullable Quoting quoting,
        boolean keepStrings) {

    public static final ReadOptions DEFAULT = new Draft().toOptions();

    public ReadOptions {
        nullWords = List.copyOf(nullWords);
        require(
                separator == null || (separator > 0 && separator < 127 && "\"\r\n".indexOf(separator) < 0),
                "--separator takes one ASCII character other than a quote or a line break.");
        require(decimal == null || decimal == '.' || decimal == ',', "--decimal takes a point or a comma.");
        require(
                thousands == null || ",.'_ ".indexOf(thousands) >= 0,
                "--thousands takes a comma, a point, an apostrophe, an underscore or a space.");
        require(thousands == null || !thousands.equals(decimal), "--thousands and --decimal must differ.");
        require(currency == null || currency.matches("[^0-9+-]+"), "--currency takes a sign or a code, such as $.");
        require(skipAbove == null || skipAbove >= 0, "--skip-above takes 0 or more lines.");
        require(skipBelow == null || skipBelow >= 0, "--skip-below takes 0 or more lines.");
    }

    /** Declares the types of some columns, or of all. */
    public ReadOptions withSchema(@Nullable Schema value) {
        return with(draft -> draft.schema = value);
    }

    /** Reads every column as text, with its spaces. */
    public ReadOptions withAllText(boolean value) {
        return with(draft -> draft.allText = value);
    }

    /** Names the encoding. A byte-order mark wins over it. */
    public ReadOptions withEncoding(@Nullable Charset value) {
        return with(draft -> draft.encoding = value);
    }

    /** Names the character between fields. */
    public ReadOptions withSeparator(@Nullable Character value) {
        return with(draft -> draft.separator = value);
    }

    /** Names the decimal mark: a point or a comma. */
    public ReadOptions withDecimal(@Nullable Character value) {
        return with(draft -> draft.decimal = value);
    }

    /** Names the mark between groups of digits. */
    public ReadOptions withThousands(@Nullable Character value) {
        return with(draft -> draft.thousands = value);
    }

    /** Names a sign, code or unit to drop from either end of a number. */
    public ReadOptions withCurrency(@Nullable String value) {
        return with(draft -> draft.currency = value);
    }

    /** Reads (5.00) and 5.00- as negative, and a lone dash as zero. */
    public ReadOptions withAccounting(boolean value) {
        return with(draft -> draft.accounting = value);
    }

    /** Names the pattern of dates, such as {@code dd/MM/yyyy}. */
    public ReadOptions withDateFormat(@Nullable String value) {
        return with(draft -> draft.dateFormat = value);
    }

    /** Names the words for null: {@code NA} in every column, or {@code age=-1} in one. */
    public ReadOptions withNullWords(List<String> value) {
        return with(draft -> draft.nullWords = value);
    }

    /** Says that the first line is a row. */
    public ReadOptions withNoHeader(boolean value) {
        return with(draft -> draft.noHeader = value);
    }

    /** Says how many lines stand above the header. */
    public ReadOptions withSkipAbove(@Nullable Integer value) {
        return with(draft -> draft.skipAbove = value);
    }

    /** Says how many lines stand below the data. 0 takes every row as data. */
    public ReadOptions withSkipBelow(@Nullable Integer value) {
        return with(draft -> draft.skipBelow = value);
    }

    /** For copying a file: never reads a long fraction as a double. */
    public ReadOptions withKeepAllDigits(boolean value) {
        return with(draft -> draft.keepAllDigits = value);
    }

    /** Says what a quote means. */
    public ReadOptions withQuoting(@Nullable Quoting value) {
        return with(draft -> draft.quoting = value);
    }

    /** For copying JSON: takes no string for a date or a time. */
    public ReadOptions withKeepStrings(boolean value) {
        return with(draft -> draft.keepStrings = value);
    }

    /** Whether the user has said that no row is a total or a repeated header. */
    public boolean takesEveryRow() {
        return skipBelow != null && skipBelow == 0;
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new ScanlabException(message);
        }
    }

    private ReadOptions with(Consumer<Draft> change) {
        Draft draft = new Draft();
        draft.schema = schema;
        draft.allText = allText;
        draft.encoding = encoding;
        draft.separator = separator;
        draft.decimal = decimal;
        draft.thousands = thousands;
        draft.currency = currency;
        draft.accounting = accounting;
        draft.dateFormat = dateFormat;
        draft.nullWords = nullWords;
        draft.noHeader = noHeader;
        draft.skipAbove = skipAbove;
        draft.skipBelow = skipBelow;
        draft.keepAllDigits = keepAllDigits;
        draft.quoting = quoting;
        draft.keepStrings = keepStrings;
        change.accept(draft);
        return draft.toOptions();
    }

    private static final class Draft {
        @Nullable
        Schema schema;

        boolean allText;

        @Nullable
        Charset encoding;

        @Nullable
        Character separator;

        @Nullable
        Character decimal;

        @Nullable
        Character thousands;

        @Nullable
        String currency;

        boolean accounting;

        @Nullable
        String dateFormat;

        List<String> nullWords = List.of();
        boolean noHeader;

        @Nullable
        Integer skipAbove;

        @Nullable
        Integer skipBelow;

        boolean keepAllDigits;

        @Nullable
        Quoting quoting;

        boolean keepStrings;

        ReadOptions toOptions() {
            return new ReadOptions(
                    schema,
                    allText,
                    encoding,
                    separator,
                    decimal,
                    thousands,
                    currency,
                    accounting,
                    dateFormat,
                    nullWords,
                    noHeader,
                    skipAbove,
                    skipBelow,
                    keepAllDigits,
                    quoting,
                    keepStrings);
        }
    }
}

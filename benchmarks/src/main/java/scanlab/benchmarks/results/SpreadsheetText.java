package scanlab.benchmarks.results;

import java.util.regex.Pattern;

/** Keeps text from being run as a formula when a CSV file is opened in a spreadsheet. */
public final class SpreadsheetText {
    /** Text that starts with an apostrophe gets another, so that a reader can always take one off. */
    private static final Pattern NEEDS_APOSTROPHE = Pattern.compile("'|\\s*[=+\\-@]|[\t\r]");

    private SpreadsheetText() {}

    /** Puts an apostrophe before text that starts as a formula does. */
    public static String guard(String text) {
        return NEEDS_APOSTROPHE.matcher(text).lookingAt() ? "'" + text : text;
    }
}

package scanlab.engine.format.infer;

import java.util.regex.Pattern;

/** Recognises text that people read as a date, a time or a length of time, so that it is not ordered as text. */
final class TimeLookalikes {
    private static final String NAMES = "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?"
            + "|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?"
            + "|(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?";
    private static final String UNITS = "(year|month|week|day|hour|hr|minute|min|second|sec)s?";

    /** A day and a month, in any language, before the year; or a month or a quarter before it. */
    private static final Pattern YEAR_LAST = Pattern.compile("(\\p{L}+\\.?,?\\h)?"
            + "(\\d\\d?[-./\\h]{1,2}(\\d\\d?|\\p{L}{3,9}\\.?)[-./\\h]{1,2}|\\p{L}{3,9}\\.?\\h\\d\\d?(st|nd|rd|th)?,?\\h)"
            + "(19|20)\\d\\d(\\D.*)?"
            + "|((0?[1-9]|1[0-2])[-/]|Q[1-4][-/\\h])(19|20)\\d\\d");

    /** 9:30, 9 AM, 9 days or 1h 30m. */
    private static final Pattern CLOCK_OR_LENGTH = Pattern.compile("(?i)(?<![\\d.:])\\d\\d?:[0-5]\\d(?!\\d)"
            + "|(?<!\\d)(0?[1-9]|1[0-2])(\\.[0-5]\\d)?\\h?[ap]\\.?m\\b|\\d\\h?" + UNITS + "\\b|\\d[dh]\\h?\\d+[hm]");

    private static final Pattern NAME = Pattern.compile("(?i)(?<!\\p{L})(" + NAMES + ")(?!\\p{L})");

    /** Digits that are neither a day nor a year, as in the code MAR-001. */
    private static final Pattern OTHER_NUMBER = Pattern.compile("(?<!\\d)(?!(19|20)\\d\\d(?!\\d))\\d{3}");

    private static final Pattern ZONE_AFTER_CLOCK =
            Pattern.compile("(?<=:\\d\\d|\\.\\d{1,9}|[AaPp][Mm])\\h?([A-Z]\\w+/[\\w/]+|[A-Z]{1,5}\\b)");

    private static final Pattern WORD = Pattern.compile("\\p{L}+");
    private static final Pattern WORD_OF_TIME =
            Pattern.compile("(?i)" + NAMES + "|" + UNITS + "|[ap]m?|[dhmst]|st|nd|rd|th|at|of|to|ago|utc|gmt");

    private TimeLookalikes() {}

    static boolean matches(String text) {
        return YEAR_LAST.matcher(text).matches() || (hasSignOfTime(text) && hasNoOtherWords(text));
    }

    private static boolean hasSignOfTime(String text) {
        return CLOCK_OR_LENGTH.matcher(text).find()
                || (NAME.matcher(text).find()
                        && text.chars().anyMatch(Character::isDigit)
                        && !OTHER_NUMBER.matcher(text).find());
    }

    /** Any other word makes it ordinary text, as in 12 May Street. */
    private static boolean hasNoOtherWords(String text) {
        return WORD.matcher(ZONE_AFTER_CLOCK.matcher(text).replaceAll(" "))
                .results()
                .allMatch(word -> WORD_OF_TIME.matcher(word.group()).matches());
    }
}

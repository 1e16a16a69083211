package scanlab.engine.format.infer;

/** Something that a value can show about its column. */
enum Trait {
    ANY_VALUE,
    /** Any of the next three, or a capital T or F. */
    BOOLEAN,
    TRUE_OR_FALSE,
    LETTER_T,
    LETTER_F,
    NUMBER,
    /** NaN or an infinity. */
    NOT_FINITE,
    /** Digits that must stay text, such as 007. */
    CODE,
    /** Such as 555 123 456, which is a number only among numbers. */
    FULL_GROUPS,
    /** Such as 12E3, which is a number only among fractions. */
    BARE_EXPONENT,
    /** A number that 64 bits cannot hold. */
    HUGE,
    /** An exponent that no code would have, as in 1.5e3 or 1E-2. */
    EXPONENT,
    POINT,
    /** A point that cannot stand between thousands. */
    SURE_POINT,
    COMMA,
    SURE_COMMA,
    /** Such as 1,200, which is no list of three-digit codes as 101,102 may be. */
    UNEVEN_GROUPS,
    /** A number with no mark, other than 0. */
    WHOLE,
    /** A number with thousands marks or a currency sign. */
    DRESSED_NUMBER,
    /** A number in any dress that shows a decimal comma or points between thousands, such as 12,50 €. */
    DRESSED_COMMA,
    /** A word that people read as a number, such as 10%, (5.00) or ৫০০. */
    ALMOST_NUMBER,
    /** A word that people read as a date or a time; see {@link TimeLookalikes}. */
    ALMOST_DATE,
    /** A date in one of the known patterns, perhaps with a time. */
    DATE,
    /** A date with a time. */
    TIMESTAMP,
    /** A date and a time with Z or an offset. */
    ZONED,
    UNZONED,
    /** A time with no date. */
    TIME,
    /** Such as 3:16, which may also be minutes and seconds, a score or a verse. */
    BARE_TIME,
    /** A time or a duration that sorts wrongly as text, such as 9:30, 125:00 or 02:15 PM. */
    UNSORTABLE_TIME,
    /** Such as 25:30, which is no time of day. */
    DURATION,
    /** A fraction of a second that is finer than a microsecond. */
    NANOS,
    /** A year so far from 1970 that 64 bits cannot count its nanoseconds. */
    FAR_YEAR,
    /** What people type for a missing value, such as n/a. */
    PLACEHOLDER,
    /** Any other text. */
    WORD
}

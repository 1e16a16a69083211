package scanlab.engine.format.infer;

/** Something that a value can show about its column. */
enum Trait {
    ANY_VALUE,
    BOOLEAN,
    NUMBER,
    /** NaN or an infinity. */
    NOT_FINITE,
    /** Digits that must stay text, such as 007. */
    CODE,
    /** A whole number, written out, that 64 bits cannot hold. */
    LONG_ID,
    /** A number, such as 1e30, that is no id and that 64 bits cannot hold. */
    HUGE,
    EXPONENT,
    POINT,
    /** A point that cannot stand between thousands. */
    SURE_POINT,
    COMMA,
    SURE_COMMA,
    /** A number but for its thousands marks or its currency sign. */
    DRESSED_NUMBER,
    /** A number in any dress that shows a decimal comma or points between thousands, such as 12,50 €. */
    DRESSED_COMMA,
    /** A word that people read as a number, such as 10%, (5.00) or ৫০০. */
    ALMOST_NUMBER,
    /** A word that people read as a date, such as 5 janv. 2024. */
    ALMOST_DATE,
    /** A date in one of the known patterns. */
    DATE,
    TIME_OF_DAY,
    /** What people type for a missing value, such as n/a. */
    PLACEHOLDER,
    /** Any other text. */
    WORD
}

package scanlab.engine.format;

/** What a quote means in delimited text. */
public enum Quoting {
    /** It encloses a field, and is written twice inside one, as in RFC 4180. */
    DOUBLED,
    /** It encloses a field, and inside one it follows a backslash, as a backslash does. Spark and MySQL write so. */
    BACKSLASH,
    /** Nothing: it is an ordinary character, as in many files with tabs. */
    NONE
}

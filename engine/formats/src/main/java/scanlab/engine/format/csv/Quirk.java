package scanlab.engine.format.csv;

/** A way in which a file departs from clean CSV. scanlab reads them all; another reader may have to decline. */
public enum Quirk {
    /** Some rows end otherwise than {@link CsvLayout#lineEnd} says. */
    MIXED_LINE_ENDS,
    /** Spaces or tabs around values, outside any quotes. They are no part of the value. */
    SPACES,
    /** A quote inside an unquoted field, where it is an ordinary character. */
    STRAY_QUOTES,
    /** Empty lines, or rows of bare separators, below the header. They are skipped. */
    EMPTY_ROWS,
    /** Some rows lack the trailing separators that the others have. */
    UNEVEN_TRAILING_SEPARATORS,
    /** Some rows leave off their last fields, which are empty in every row. */
    SHORT_ROWS,
    /** The header comes again among the rows, as it does where files were joined. It is skipped. */
    REPEATED_HEADER
}

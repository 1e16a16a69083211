package scanlab.engine.format.text;

import java.util.Optional;

/** The punctuation of a text format. Several threads use one at once. */
public interface TextSyntax {
    String header();

    String footer();

    /** What stands between two rows, and not before the first or after the last. */
    String rowSeparator();

    /** What stands before a column's value in every row. */
    String before(int column);

    String rowEnd();

    String nullValue();

    /** The whole of a row that is null in every column, if the format needs something special for it. */
    Optional<String> nullRow();

    /** Whether values other than numbers and booleans always stand in double quotes. */
    boolean quotesAllText();

    /** Whether this UTF-8 text can be copied as it is, with no need of {@link #quote}. */
    boolean isPlain(byte[] bytes, int from, int to);

    /** Any text in quotes, escaped. */
    String quote(String text);
}

package scanlab.engine.format.text;

import java.util.Optional;

/** How a text format is written. Several threads use one at once. */
interface TextSyntax {
    /**
     * @param rowSeparator what stands between two rows, and not before the first or after the last
     * @param quotesAllText whether values other than numbers and booleans always stand in double quotes
     */
    record Punctuation(
            String header,
            String rowSeparator,
            String rowEnd,
            String footer,
            String nullValue,
            boolean quotesAllText) {}

    Punctuation punctuation();

    /** What stands before a column's value in every row. */
    String before(int column);

    /** The whole of a row that is null in every column, if the format needs something special for it. */
    default Optional<String> nullRow() {
        return Optional.empty();
    }

    /** Whether this UTF-8 text can be copied as it is, with no need of {@link #quote}. */
    boolean isPlain(byte[] bytes, int from, int to);

    /** Any text in quotes, escaped. */
    String quote(String text);
}

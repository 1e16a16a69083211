package scanlab.engine.sql;

import java.util.Locale;

/**
 * One word, name, text, number or symbol of a query.
 *
 * @param value what it says, without any quotes
 * @param start where it begins in the query
 */
record Token(Kind kind, String value, int start, int end) {
    enum Kind {
        /** A keyword or a name: which one depends on its neighbours. */
        WORD,
        QUOTED_NAME,
        TEXT,
        NUMBER,
        SYMBOL,
        /** Stands for whatever lies before the first token or after the last. */
        NONE
    }

    /** Whether this is that symbol, or that word in any letter case. */
    boolean is(String wordOrSymbol) {
        return (kind == Kind.WORD || kind == Kind.SYMBOL) && value.equalsIgnoreCase(wordOrSymbol);
    }

    String upperCase() {
        return value.toUpperCase(Locale.ROOT);
    }
}

package scanlab.engine.sql;

import java.util.List;
import scanlab.engine.error.ScanlabException;

/** A query and its tokens. */
record Tokens(String sql, List<Token> list) {
    private static final int MOST_SHOWN = 40;

    int size() {
        return list.size();
    }

    /** Takes any index, so that a look at a neighbour needs no check. */
    Token get(int index) {
        return index >= 0 && index < size()
                ? list.get(index)
                : new Token(Token.Kind.NONE, "", sql.length(), sql.length());
    }

    /** The tokens from {@code from} up to {@code to} as they were typed, less comments and repeated spaces. */
    String text(int from, int to) {
        StringBuilder text = new StringBuilder();
        for (int index = from; index < to; index++) {
            if (index > from && get(index - 1).end() < get(index).start()) {
                text.append(' ');
            }
            text.append(sql, get(index).start(), get(index).end());
        }
        return text.toString();
    }

    ScanlabException unexpected(int index, String advice) {
        if (index >= size()) {
            return syntaxError(sql, sql.stripTrailing().length(), "the text ends too soon." + advice);
        }
        return syntaxError(
                sql, get(index).start(), "did not expect " + shortened(text(index, index + 1)) + " here." + advice);
    }

    static String shortened(String text) {
        return text.codePointCount(0, text.length()) <= MOST_SHOWN
                ? text
                : text.substring(0, text.offsetByCodePoints(0, MOST_SHOWN)) + "...";
    }

    static ScanlabException syntaxError(String sql, int position, String complaint) {
        long line = 1 + sql.chars().limit(position).filter(next -> next == '\n').count();
        int column = 1 + sql.codePointCount(sql.lastIndexOf('\n', position - 1) + 1, position);
        return new ScanlabException("SQL syntax error at line " + line + ", column " + column + ": " + complaint);
    }
}

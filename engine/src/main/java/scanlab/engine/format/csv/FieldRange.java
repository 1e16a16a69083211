package scanlab.engine.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import scanlab.engine.column.TextValues;
import scanlab.engine.format.infer.FastParsers;

/** Finds the value in a field's bytes, inside its spaces and quotes. Reused from field to field. */
final class FieldRange {
    private byte[] bytes = new byte[0];
    private int from;
    private int to;
    private boolean quoted;
    private boolean spaced;

    /** Takes field {@code index} of {@code bounds}, which lists the byte before each field and the one after the last. */
    FieldRange of(byte[] block, int[] bounds, int index) {
        bytes = block;
        from = bounds[index] + 1;
        to = bounds[index + 1];
        int length = to - from;
        while (from < to && RecordScanner.isSpace(block[from])) {
            from++;
        }
        while (to > from && RecordScanner.isSpace(block[to - 1])) {
            to--;
        }
        spaced = to - from < length;
        quoted = from < to && block[from] == '"';
        if (quoted) {
            from++;
            to--;
        }
        return this;
    }

    int from() {
        return from;
    }

    int to() {
        return to;
    }

    boolean isQuoted() {
        return quoted;
    }

    boolean isSpaced() {
        return spaced;
    }

    boolean isEmpty() {
        return from == to;
    }

    boolean isAnyOf(byte[][] words) {
        for (byte[] word : words) {
            if (Arrays.equals(bytes, from, to, word, 0, word.length)) {
                return true;
            }
        }
        return false;
    }

    boolean hasDoubledQuotes() {
        return quoted && nextQuote(bytes, from) < to;
    }

    /** The first quote from a position inside a quoted field. There is always one. */
    static int nextQuote(byte[] bytes, int from) {
        int at = from;
        int found;
        do {
            found = FastParsers.indexOf(TextValues.wordAt(bytes, at), (byte) '"');
            at += found;
        } while (found == Long.BYTES);
        return at;
    }

    /** Stores the value as a row of {@code into}, with doubled quotes made single. */
    void copyTo(TextValues into, int row) {
        int end = into.allocate(row, to - from);
        byte[] target = into.bytes();
        for (int at = from; at < to; at += quoted && bytes[at] == '"' ? 2 : 1) {
            target[end++] = bytes[at];
        }
        into.ends()[row] = end;
    }

    String text() {
        String text = new String(bytes, from, to - from, UTF_8);
        return quoted ? text.replace("\"\"", "\"") : text;
    }

    static byte[][] utf8(List<String> words) {
        return words.stream().map(word -> word.getBytes(UTF_8)).toArray(byte[][]::new);
    }
}

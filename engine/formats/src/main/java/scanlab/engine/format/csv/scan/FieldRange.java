package scanlab.engine.format.csv.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import scanlab.engine.column.TextValues;
import scanlab.engine.format.Quoting;
import scanlab.engine.format.infer.FastParsers;

/** Finds the value in a field's bytes, inside its spaces and quotes. Reused from field to field. */
public final class FieldRange {
    private final Quoting quoting;
    private byte[] bytes = new byte[0];
    private int from;
    private int to;
    private boolean quoted;
    private boolean spaced;

    public FieldRange(Quoting quoting) {
        this.quoting = quoting;
    }

    /** Takes field {@code index} of {@code bounds}, which lists the byte before each field and the one after the last. */
    public FieldRange of(byte[] block, int[] bounds, int index) {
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
        quoted = from < to && block[from] == '"' && quoting != Quoting.NONE;
        if (quoted) {
            from++;
            to--;
        }
        return this;
    }

    public int from() {
        return from;
    }

    public int to() {
        return to;
    }

    public boolean isQuoted() {
        return quoted;
    }

    public boolean isSpaced() {
        return spaced;
    }

    public boolean isEmpty() {
        return from == to;
    }

    public boolean isAnyOf(byte[][] words) {
        for (byte[] word : words) {
            if (Arrays.equals(bytes, from, to, word, 0, word.length)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the value may differ from the bytes between its quotes. */
    public boolean mayHaveEscapes() {
        return quoted && (quoting == Quoting.BACKSLASH || nextQuote(bytes, from) < to);
    }

    /** The first quote from a position inside a quoted field. There is always one. */
    public static int nextQuote(byte[] bytes, int from) {
        int at = from;
        int found;
        do {
            found = FastParsers.indexOf(TextValues.wordAt(bytes, at), (byte) '"');
            at += found;
        } while (found == Long.BYTES);
        return at;
    }

    /** Stores the value as a row of {@code into}, without its escapes. */
    public void copyTo(TextValues into, int row) {
        int start = into.allocate(row, to - from);
        into.ends()[row] = unescape(into.bytes(), start);
    }

    public String text() {
        if (!mayHaveEscapes()) {
            return new String(bytes, from, to - from, UTF_8);
        }
        byte[] plain = new byte[to - from];
        return new String(plain, 0, unescape(plain, 0), UTF_8);
    }

    /** Returns where the value ends in {@code target}. A backslash before anything else stays, as in C:\data. */
    private int unescape(byte[] target, int start) {
        int end = start;
        for (int at = from; at < to; at++) {
            boolean isEscape = bytes[at] == '"'
                    || (bytes[at] == '\\'
                            && quoting == Quoting.BACKSLASH
                            && (bytes[at + 1] == '"' || bytes[at + 1] == '\\'));
            at += quoted && isEscape ? 1 : 0;
            target[end++] = bytes[at];
        }
        return end;
    }

    public static byte[][] utf8(List<String> words) {
        return words.stream().map(word -> word.getBytes(UTF_8)).toArray(byte[][]::new);
    }
}

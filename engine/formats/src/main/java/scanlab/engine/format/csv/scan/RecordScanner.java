package scanlab.engine.format.csv.scan;

import java.util.Arrays;
import scanlab.engine.format.Quoting;
import scanlab.engine.format.csv.CsvLayout;

/** Cuts one record into fields, a byte at a time. This is the grammar; {@link MaskIndexer} is a fast way through most of it. */
public final class RecordScanner {
    /** The block ends before the record does. */
    public static final int INCOMPLETE = -1;

    /** Spreadsheets pad rows with separators out to their last column, the 16,384th. */
    private static final int MAX_FIELDS = 2 * CsvLayout.MAX_COLUMNS;

    private final Block block;
    private final byte separator;
    private final Quoting quoting;

    /** The byte before the record, then the one after each field. */
    private int[] bounds = new int[64];

    private int fields;
    private boolean hasStrayQuote;

    public RecordScanner(Block block, char separator, Quoting quoting) {
        this.quoting = quoting;
        this.block = block;
        this.separator = (byte) separator;
    }

    public static boolean isSpace(int character) {
        return character == ' ' || character == '\t';
    }

    public static boolean isLineBreak(int character) {
        return character == '\n' || character == '\r';
    }

    /** Returns where the next record starts, or {@link #INCOMPLETE}. */
    public int scan(int from) throws Malformed {
        byte[] bytes = block.bytes();
        int length = block.length();
        bounds[0] = from - 1;
        fields = 0;
        hasStrayQuote = false;
        int end = from - 1;
        do {
            end = endOfField(bytes, end + 1, length);
            addField(from, end);
        } while (end < length && bytes[end] == separator);
        // A CR that ends the block may be the first half of a CRLF.
        if (end == length || (end == length - 1 && bytes[end] == '\r')) {
            return block.isLast() ? length : INCOMPLETE;
        }
        return bytes[end] == '\r' && bytes[end + 1] == '\n' ? end + 2 : end + 1;
    }

    private int endOfField(byte[] bytes, int start, int length) throws Malformed {
        int at = skipSpaces(bytes, start, length);
        if (at < length && bytes[at] == '"' && quoting != Quoting.NONE) {
            return endOfQuoted(bytes, at, length);
        }
        while (at < length && bytes[at] != separator && !isLineBreak(bytes[at])) {
            hasStrayQuote |= bytes[at++] == '"';
        }
        if (at - start > CsvLayout.MAX_FIELD_BYTES) {
            throw new Malformed(start, "a field is longer than the limit of 16 MiB. Is this delimited text?");
        }
        return at;
    }

    private int endOfQuoted(byte[] bytes, int opening, int length) throws Malformed {
        int at = opening + 1;
        while (at < length && (bytes[at] != '"' || (at + 1 < length && bytes[at + 1] == '"'))) {
            boolean isEscape =
                    bytes[at] == '"' || (bytes[at] == '\\' && quoting == Quoting.BACKSLASH && at + 1 < length);
            at += isEscape ? 2 : 1;
        }
        if (at - opening - 1 > CsvLayout.MAX_FIELD_BYTES) {
            throw new Malformed(
                    opening, "a quoted field is longer than the limit of 16 MiB. Its closing quote may be missing.");
        }
        if (at == length) {
            if (block.isLast()) {
                throw new Malformed(opening, "a quote opens a field and is never closed. Close it, or remove it.");
            }
            return length;
        }
        int end = skipSpaces(bytes, at + 1, length);
        if (end < length && bytes[end] != separator && !isLineBreak(bytes[end])) {
            throw new Malformed(
                    opening,
                    "a field starts with a quote, and more text follows the quote that closes it."
                            + " Put the whole field in quotes and double each quote inside it, or check --separator and --quotes.");
        }
        return end;
    }

    private int skipSpaces(byte[] bytes, int from, int length) {
        int at = from;
        while (at < length && isSpace(bytes[at]) && bytes[at] != separator) {
            at++;
        }
        return at;
    }

    private void addField(int recordStart, int end) throws Malformed {
        if (fields == MAX_FIELDS) {
            throw tooManyColumns(recordStart);
        }
        if (end - recordStart > CsvLayout.MAX_ROW_BYTES) {
            throw new Malformed(recordStart, "the row is longer than the limit of 32 MiB.");
        }
        if (++fields == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * bounds.length);
        }
        bounds[fields] = end;
    }

    public static Malformed tooManyColumns(int position) {
        return new Malformed(position, "the row has more than the limit of 10,000 columns.");
    }

    public int fields() {
        return fields;
    }

    public int[] bounds() {
        return bounds;
    }

    boolean hasStrayQuote() {
        return hasStrayQuote;
    }
}

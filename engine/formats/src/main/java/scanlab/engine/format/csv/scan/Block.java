package scanlab.engine.format.csv.scan;

import java.util.Arrays;
import scanlab.engine.column.TextValues;
import scanlab.engine.format.TextFiles;
import scanlab.engine.format.Utf8Check;

/** A stretch of the text in a reused array, which always has {@link TextValues#PADDING} to spare. */
public final class Block {
    private static final int MAX_GROWTH = 4 << 20;

    private final TextBytes text;
    private final long textEnd;
    private final int padding;
    private byte[] bytes = new byte[0];
    private long offset;
    private int length;
    private boolean isLast;

    /** @param spare more padding, for the fields that a short row leaves off: each is given a byte after the row */
    public Block(TextBytes text, long textEnd, int spare) {
        this.padding = TextValues.PADDING + spare;
        this.text = text;
        this.textEnd = textEnd;
    }

    public void load(long position, int size) {
        if (bytes.length > size + MAX_GROWTH) {
            bytes = new byte[0];
        }
        offset = position;
        length = 0;
        readTo(size);
    }

    /** Reads on, for a row that does not end in the block. */
    public void grow() {
        readTo(length + Math.min(length, MAX_GROWTH));
    }

    private void readTo(int size) {
        if (bytes.length < size + padding) {
            bytes = Arrays.copyOf(bytes, size + padding);
        }
        long left = Math.max(0, textEnd - offset - length);
        length += text.read(offset + length, bytes, length, (int) Math.min(size - length, left));
        isLast = length < size;
    }

    public void requireUtf8(int from, int to) throws Malformed {
        int fault = Utf8Check.findFault(bytes, from, to);
        if (fault >= 0) {
            throw new Malformed(fault, "this is not UTF-8 text. " + TextFiles.NAME_THE_ENCODING);
        }
    }

    boolean hasQuoteInLineFrom(int position) {
        int at = position;
        while (at < length && bytes[at] != '"' && !RecordScanner.isLineBreak(bytes[at])) {
            at++;
        }
        return at < length && bytes[at] == '"';
    }

    public byte[] bytes() {
        return bytes;
    }

    /** The position in the text of the first byte. */
    public long offset() {
        return offset;
    }

    public int length() {
        return length;
    }

    /** Whether the text ends where the block does. */
    public boolean isLast() {
        return isLast;
    }
}

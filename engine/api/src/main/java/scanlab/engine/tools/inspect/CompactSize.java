package scanlab.engine.tools.inspect;

/**
 * The heap that a column would take after {@code Table.compact}, worked out without holding it. It counts the arrays;
 * their headers add some tens of bytes for every 65,536 rows.
 */
record CompactSize(long rows, boolean hasNulls) {
    /** A dictionary's own object, and the headers of its four arrays. */
    private static final int DICTIONARY_HEADERS = 112;

    long ofNumbers(int width) {
        return rows * width + nullMask();
    }

    /** The bytes, and where each value starts. */
    long ofText(long textBytes) {
        return textBytes + rows * Integer.BYTES + nullMask();
    }

    /** A code a row, and each entry's bytes, start and end. Null is an entry, so the rows need no mask. */
    long ofCodes(long entries, long entryBytes) {
        int width = entries <= 1 << Byte.SIZE
                ? Byte.BYTES
                : entries <= 1 << Character.SIZE ? Character.BYTES : Integer.BYTES;
        return rows * width + DICTIONARY_HEADERS + entryBytes + entries * (2 * Integer.BYTES + (hasNulls ? 1 : 0));
    }

    private long nullMask() {
        return hasNulls ? (rows + Byte.SIZE - 1) / Byte.SIZE : 0;
    }
}

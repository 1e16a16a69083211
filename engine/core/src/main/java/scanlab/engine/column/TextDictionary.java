package scanlab.engine.column;

import java.util.Arrays;

/**
 * Numbers distinct texts 0, 1, 2... in order of first sight; null counts as one of them.
 *
 * <p>A text of up to 15 bytes is its own {@link HashTable} key: its bytes, and its length in the last one. It is found
 * without comparing bytes at all. A longer text's key is its hash, and a match is then checked byte by byte.
 */
public final class TextDictionary {
    private static final int MAX_SHORT = 15;
    private static final int TAG_SHIFT = 56;
    private static final long LONG_TEXT = 16L << TAG_SHIFT;
    private static final long NULL_TEXT = 17L << TAG_SHIFT;

    private final HashTable table = new HashTable();
    private final TextValues entries = new TextValues();
    private long[] pairs = new long[0];

    /** Writes each row's number to {@code ids}, adding the texts that are new. */
    public void assign(TextValues text, int[] ids) {
        if (pairs.length < 2 * text.size()) {
            pairs = new long[2 * Values.capacityFor(text.size())];
        }
        boolean anyLong = makeKeys(text, pairs);
        int known = table.size();
        table.assign(pairs, text.size(), ids);
        if (table.size() > known) {
            storeNewEntries(text, ids, known);
        }
        for (int row = 0; anyLong && row < text.size(); row++) {
            // Two long texts with one hash: the later one takes the next key, and so on until it finds itself.
            for (long second = LONG_TEXT + 1; isOtherText(text, row, ids[row]); second++) {
                ids[row] = table.assign(pairs[2 * row], second);
                if (ids[row] == entries.size()) {
                    entries.growTo(table.size());
                    entries.copy(ids[row], text, row);
                }
            }
        }
    }

    /** Writes each row's number to {@code ids}, or {@link HashTable#ABSENT}. Threads may do so at once, each with its own {@code pairs}. */
    public void find(TextValues text, long[] pairs, int[] ids) {
        makeKeys(text, pairs);
        for (int row = 0; row < text.size(); row++) {
            long second = pairs[2 * row + 1];
            do {
                ids[row] = table.find(pairs[2 * row], second++);
            } while (ids[row] != HashTable.ABSENT && isOtherText(text, row, ids[row]));
        }
    }

    /** The texts by number. It grows with this dictionary. */
    public TextValues entries() {
        return entries;
    }

    public int size() {
        return table.size();
    }

    /** About how many bytes the entries take, spare capacity aside. */
    public long usedBytes() {
        return table.usedBytes() + entries.ownBytes() + (long) size() * 2 * Integer.BYTES;
    }

    public static long hash(byte[] bytes, int start, int end) {
        long hash = (long) end - start;
        int position = start;
        for (; position + Long.BYTES < end; position += Long.BYTES) {
            hash = Long.rotateLeft((hash ^ TextValues.wordAt(bytes, position)) * 0x9E3779B97F4A7C15L, 31);
        }
        return HashTable.hash(hash, TextValues.prefixAt(bytes, position, end - position));
    }

    private static boolean makeKeys(TextValues text, long[] keys) {
        int count = text.size();
        byte[] bytes = text.bytes();
        int[] starts = text.starts();
        int[] ends = text.ends();
        int allLengths = 0;
        for (int row = 0; row < count; row++) {
            int start = starts[row];
            int length = ends[row] - start;
            allLengths |= length;
            // Lengths vary from row to row, so they choose a mask and not a branch.
            int tail = length - Long.BYTES;
            long inTail = ~(tail >> 31);
            keys[2 * row] = TextValues.wordAt(bytes, start) & (~(-1L << (length << 3)) | inTail);
            keys[2 * row + 1] = (TextValues.wordAt(bytes, start + Long.BYTES) & ~(-1L << (tail << 3)) & inTail)
                    | (long) length << TAG_SHIFT;
        }
        for (int row = 0; allLengths > MAX_SHORT && row < count; row++) {
            if (ends[row] - starts[row] > MAX_SHORT) {
                keys[2 * row] = hash(bytes, starts[row], ends[row]);
                keys[2 * row + 1] = LONG_TEXT;
            }
        }
        boolean[] nulls = text.nulls();
        for (int row = 0; nulls != null && row < count; row++) {
            keys[2 * row + 1] |= nulls[row] ? NULL_TEXT : 0;
        }
        return allLengths > MAX_SHORT;
    }

    private void storeNewEntries(TextValues text, int[] ids, int firstNew) {
        entries.growTo(table.size());
        int next = firstNew;
        for (int row = 0; next < table.size(); row++) {
            if (ids[row] == next) {
                entries.copy(next, text, row);
                if (text.isNull(row)) {
                    entries.setNull(next);
                }
                next++;
            }
        }
    }

    private boolean isOtherText(TextValues text, int row, int id) {
        return text.length(row) > MAX_SHORT
                && !Arrays.equals(
                        text.bytes(),
                        text.starts()[row],
                        text.ends()[row],
                        entries.bytes(),
                        entries.starts()[id],
                        entries.ends()[id]);
    }
}

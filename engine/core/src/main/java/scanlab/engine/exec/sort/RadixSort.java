package scanlab.engine.exec.sort;

import java.util.Arrays;
import java.util.stream.IntStream;
import scanlab.engine.column.TextValues;

/**
 * Orders rows by their encoded keys, most significant bits first. It moves only a row number and eight bytes of its key,
 * and loads the next eight only for rows that tie.
 */
final class RadixSort {
    private static final int DIGIT_BITS = 8;
    private static final int BUCKETS = 1 << DIGIT_BITS;
    private static final int FEW_ROWS = 24;
    /** Keys that still tie after this many bytes are compared whole, which also bounds the recursion. */
    private static final int DEEPEST_OFFSET = 128;

    private final TextValues keys;
    private final int[] rows;
    private final long[] words;
    private final int[] spareRows;
    private final long[] spareWords;

    private RadixSort(TextValues keys) {
        this.keys = keys;
        this.rows = IntStream.range(0, keys.size()).toArray();
        this.words = new long[rows.length];
        this.spareRows = new int[rows.length];
        this.spareWords = new long[rows.length];
    }

    /** The row numbers, in the order of their keys. */
    static int[] order(TextValues keys) {
        RadixSort sort = new RadixSort(keys);
        sort.sortFromOffset(0, keys.size(), 0);
        return sort.rows;
    }

    /** Sorts a range whose keys are equal in their first {@code offset} bytes. */
    private void sortFromOffset(int from, int to, int offset) {
        // No key is the start of another, so if one has ended they all have.
        if (to - from < 2 || keys.length(rows[from]) <= offset) {
            return;
        }
        if (offset >= DEEPEST_OFFSET) {
            int[] sorted = Arrays.stream(rows, from, to)
                    .boxed()
                    .sorted((a, b) -> keys.compare(a, keys, b))
                    .mapToInt(Integer::intValue)
                    .toArray();
            System.arraycopy(sorted, 0, rows, from, sorted.length);
            return;
        }
        for (int i = from; i < to; i++) {
            words[i] = KeyEncoder.wordOf(keys, rows[i], offset);
        }
        sortByWord(from, to);
        int tieStart = from;
        for (int i = from + 1; i <= to; i++) {
            if (i == to || words[i] != words[tieStart]) {
                sortFromOffset(tieStart, i, offset + Long.BYTES);
                tieStart = i;
            }
        }
    }

    private void sortByWord(int from, int to) {
        if (to - from <= FEW_ROWS) {
            insertionSort(from, to);
            return;
        }
        long varying = 0;
        for (int i = from; i < to; i++) {
            varying |= words[i] ^ words[from];
        }
        if (varying == 0) {
            return;
        }
        // The digit starts at the highest bit in which any two words differ, so a shared start costs no pass.
        int shift = Math.max(0, Long.SIZE - DIGIT_BITS - Long.numberOfLeadingZeros(varying));
        int start = from;
        for (int end : distribute(from, to, shift)) {
            sortByWord(start, end);
            start = end;
        }
    }

    /** One counting pass. Returns where each bucket ends. */
    private int[] distribute(int from, int to, int shift) {
        int[] next = new int[BUCKETS];
        for (int i = from; i < to; i++) {
            next[digit(words[i], shift)]++;
        }
        for (int bucket = 0, start = from; bucket < BUCKETS; bucket++) {
            int count = next[bucket];
            next[bucket] = start;
            start += count;
        }
        for (int i = from; i < to; i++) {
            int target = next[digit(words[i], shift)]++;
            spareWords[target] = words[i];
            spareRows[target] = rows[i];
        }
        System.arraycopy(spareWords, from, words, from, to - from);
        System.arraycopy(spareRows, from, rows, from, to - from);
        return next;
    }

    private static int digit(long word, int shift) {
        return (int) ((word ^ Long.MIN_VALUE) >>> shift) & (BUCKETS - 1);
    }

    private void insertionSort(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long word = words[i];
            int row = rows[i];
            int slot = i;
            for (; slot > from && words[slot - 1] > word; slot--) {
                words[slot] = words[slot - 1];
                rows[slot] = rows[slot - 1];
            }
            words[slot] = word;
            rows[slot] = row;
        }
    }
}

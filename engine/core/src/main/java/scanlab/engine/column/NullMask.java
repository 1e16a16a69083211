package scanlab.engine.column;

/** One bit a stored row, set where the row is null. Columns without nulls share {@link #NONE} and pay nothing. */
final class NullMask {
    private static final NullMask NONE = new NullMask(new long[0]);

    private final long[] words;

    private NullMask(long[] words) {
        this.words = words;
    }

    static NullMask of(Values values) {
        boolean[] nulls = values.nulls();
        if (nulls == null) {
            return NONE;
        }
        long[] words = new long[(values.size() + Long.SIZE - 1) / Long.SIZE];
        long any = 0;
        for (int row = 0; row < values.size(); row++) {
            long bit = nulls[row] ? 1L : 0L;
            words[row >>> 6] |= bit << row;
            any |= bit;
        }
        return any == 0 ? NONE : new NullMask(words);
    }

    void readInto(Values values, int offset, Selection selection) {
        if (words.length == 0) {
            return;
        }
        boolean[] nulls = values.writableNulls();
        int[] rows = selection.rows();
        if (selection.isDense()) {
            // Nulls are usually few, so visit the set bits and not the rows.
            int end = offset + selection.count();
            for (int word = offset >>> 6; word << 6 < end; word++) {
                for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                    int row = (word << 6) + Long.numberOfTrailingZeros(bits);
                    if (row >= offset && row < end) {
                        nulls[row - offset] = true;
                    }
                }
            }
            return;
        }
        for (int i = 0; i < selection.count(); i++) {
            int row = offset + rows[i];
            nulls[i] = (words[row >>> 6] >>> row & 1) != 0;
        }
    }

    long heapBytes() {
        return words.length == 0
                ? 0
                : HeapSize.ofObject(HeapSize.REFERENCE) + HeapSize.ofArray(words.length, Long.BYTES);
    }
}

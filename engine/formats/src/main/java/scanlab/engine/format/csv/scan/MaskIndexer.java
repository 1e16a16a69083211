package scanlab.engine.format.csv.scan;

/** Lists the delimiters that stand outside quotes, 64 bytes at a time, with hardly a branch that depends on the data. */
final class MaskIndexer {
    private final byte separator;
    private final boolean heedsQuotes;
    private ByteMasks masks = new ByteMasks();
    private int lineBreaks;
    private boolean isAscii;
    private long quotedBreaks;

    MaskIndexer(char separator, boolean heedsQuotes) {
        this.heedsQuotes = heedsQuotes;
        this.separator = (byte) separator;
    }

    /**
     * Writes {@code from - 1} and then the position of each delimiter into {@code bounds}, which needs a slot for every
     * byte and a chunk more. Bytes after the last whole chunk are not looked at.
     *
     * @return how many bounds there are, or 0 if some quote stands elsewhere than at the edge of a field
     */
    int index(byte[] bytes, int from, int to, int[] bounds) {
        int chunks = (to - from) / ByteMasks.CHUNK;
        masks = VectorChoice.next(masks, to - from);
        isAscii = masks.mark(bytes, from, chunks, separator);
        quotedBreaks = 0;
        return !heedsQuotes || dropQuoted(chunks) ? listDelimiters(from, chunks, bounds) : 0;
    }

    /** Clears the marks that stand inside quotes, and returns whether all quotes are where RFC 4180 puts them. */
    private boolean dropQuoted(int chunks) {
        long[] delimiters = masks.delimiters;
        long[] quoteMasks = masks.quotes;
        long carriedInside = 0;
        long carriedClosing = 0;
        long misplaced = 0;

        for (int chunk = 0; chunk < chunks; chunk++) {
            if ((quoteMasks[chunk] | carriedInside | carriedClosing) == 0) {
                continue;
            }
            long quotes = ByteMasks.inOrder(quoteMasks[chunk]);
            long ordered = ByteMasks.inOrder(delimiters[chunk]);
            long inside = prefixXor(quotes) ^ carriedInside;
            long closing = quotes & ~inside;
            // The last byte has the top bit in either order.
            long afterDelimiter = ordered << 1 | (chunk == 0 ? 1 : delimiters[chunk - 1] >>> 63);
            long afterClosing = closing << 1 | carriedClosing;
            misplaced |= (quotes & inside & ~(afterDelimiter | afterClosing)) | (afterClosing & ~(ordered | quotes));

            long outside = ByteMasks.inOrder(~inside);
            delimiters[chunk] &= outside;
            quotedBreaks |= masks.lineBreaks[chunk] & ~outside;
            masks.lineBreaks[chunk] &= outside;
            carriedInside = inside >> 63;
            carriedClosing = closing >>> 63;
        }

        return misplaced == 0;
    }

    /** Sets each bit that has an odd number of set bits at or below it: from an opening quote up to its closing one. */
    private static long prefixXor(long quotes) {
        long bits = quotes ^ quotes << 1;
        bits ^= bits << 2;
        bits ^= bits << 4;
        bits ^= bits << 8;
        bits ^= bits << 16;
        return bits ^ bits << 32;
    }

    private int listDelimiters(int from, int chunks, int[] bounds) {
        long[] delimiters = masks.delimiters;
        long[] breaks = masks.lineBreaks;
        bounds[0] = from - 1;
        int count = 1;
        int breakCount = 0;
        for (int chunk = 0; chunk < chunks; chunk++) {
            breakCount += Long.bitCount(breaks[chunk]);
            int found = Long.bitCount(delimiters[chunk]);
            long bits = ByteMasks.inOrder(delimiters[chunk]);
            int base = from + chunk * ByteMasks.CHUNK;
            // Writing too many, which the next chunk overwrites, is cheaper than a loop whose end is mispredicted.
            bits = listFour(bits, base, bounds, count);
            bits = listFour(bits, base, bounds, count + 4);
            bits = listFour(bits, base, bounds, count + 8);
            for (int slot = count + 12; bits != 0; slot += 4) {
                bits = listFour(bits, base, bounds, slot);
            }
            count += found;
        }
        lineBreaks = breakCount;
        return count;
    }

    private static long listFour(long first, int base, int[] bounds, int slot) {
        long second = first & (first - 1);
        long third = second & (second - 1);
        long fourth = third & (third - 1);
        bounds[slot] = base + Long.numberOfTrailingZeros(first);
        bounds[slot + 1] = base + Long.numberOfTrailingZeros(second);
        bounds[slot + 2] = base + Long.numberOfTrailingZeros(third);
        bounds[slot + 3] = base + Long.numberOfTrailingZeros(fourth);
        return fourth & (fourth - 1);
    }

    /** How many of the delimiters listed are a CR or an LF. */
    int lineBreaks() {
        return lineBreaks;
    }

    boolean hasQuotedLineBreak() {
        return quotedBreaks != 0;
    }

    boolean isAscii() {
        return isAscii;
    }
}

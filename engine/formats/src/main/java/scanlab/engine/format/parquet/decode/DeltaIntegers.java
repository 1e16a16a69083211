package scanlab.engine.format.parquet.decode;

import static scanlab.engine.format.parquet.page.DamageException.check;

import scanlab.engine.column.LongValues;
import scanlab.engine.format.parquet.page.Bits;
import scanlab.engine.format.parquet.page.PageBytes;

/**
 * DELTA_BINARY_PACKED: a first value, then the steps from each value to the next. A block of steps gives its least step,
 * and its miniblocks give by how much each step exceeds that, in as few bits as each miniblock needs.
 */
final class DeltaIntegers extends SequentialDecoder {
    private final boolean narrow;
    private final LongValues values = new LongValues();
    private PageBytes page = PageBytes.EMPTY;
    private int miniblocksPerBlock;
    private int miniblockSize;
    private long valuesLeft;
    private long last;
    private boolean firstIsPending;

    private long leastStep;
    private PageBytes widths = PageBytes.EMPTY;
    private int width;
    private int miniblockStart;
    private int miniblockUsed;

    /** @param narrow whether the values are 32-bit, and their sums wrap around as such */
    DeltaIntegers(boolean narrow) {
        this.narrow = narrow;
    }

    @Override
    void open(PageBytes encoded) {
        page = encoded;
        long blockSize = page.readVarint();
        long miniblocks = page.readVarint();
        check(
                miniblocks > 0
                        && miniblocks <= blockSize
                        && blockSize == (int) blockSize
                        && blockSize % (miniblocks * 8) == 0,
                "a page's blocks have an impossible size");
        miniblocksPerBlock = (int) miniblocks;
        miniblockSize = (int) (blockSize / miniblocks);
        valuesLeft = page.readVarint();
        last = page.readZigzag();
        firstIsPending = true;
        widths = PageBytes.EMPTY;
        miniblockUsed = miniblockSize;
    }

    /** Like {@link #open}, but moves {@code encoded} past the integers, to whatever follows them. */
    void openAndPass(PageBytes encoded) {
        PageBytes integers = encoded.copy();
        open(encoded);
        for (long steps = valuesLeft - 1; steps > 0; steps -= miniblockSize) {
            nextMiniblock();
        }
        open(integers);
    }

    @Override
    LongValues next(int count) {
        check(count <= valuesLeft, "a page ends before its values do");
        valuesLeft -= count;
        long[] out = values.reset(count);
        int done = 0;
        if (firstIsPending) {
            out[done++] = last;
            firstIsPending = false;
        }
        while (done < count) {
            if (miniblockUsed == miniblockSize) {
                nextMiniblock();
            }
            int part = Math.min(count - done, miniblockSize - miniblockUsed);
            addSteps(out, done, part);
            done += part;
        }
        if (narrow) {
            for (int i = 0; i < count; i++) {
                out[i] = (int) out[i];
            }
        }
        return values;
    }

    private void addSteps(long[] out, int at, int count) {
        byte[] bytes = page.array();
        long value = last;
        for (int i = 0; i < count; i++) {
            value += leastStep + (width == 0 ? 0 : Bits.packedLong(bytes, miniblockStart, width, miniblockUsed + i));
            out[at + i] = value;
        }
        last = value;
        miniblockUsed += count;
    }

    private void nextMiniblock() {
        if (widths.remaining() == 0) {
            leastStep = page.readZigzag();
            widths = page.slice(miniblocksPerBlock);
        }
        width = widths.readByte();
        check(width <= Long.SIZE, "a bit width is over 64");
        miniblockStart = page.take((long) miniblockSize / 8 * width);
        miniblockUsed = 0;
    }
}

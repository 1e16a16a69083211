package scanlab.engine.format.csv.scan;

import scanlab.engine.error.ScanlabException;
import scanlab.engine.source.ScanCursor;

/** One worker's way through a {@link BlockChain}: claim a block, read it, index it on a guess, confirm. */
public final class BlockReader {
    private static final int LEAST_OVERHANG = 512;
    private static final int MOST_OVERHANG = 64 << 10;
    private static final int MOST_GUESSES = 16;
    private static final int NO_GUESS = -1;

    /** Sees every block of a pass, in file order, before its rows are used. */
    public interface Watch {
        Watch NONE = (index, textEnds) -> {};

        void see(RowIndex index, boolean textEnds);
    }

    private final BlockChain chain;
    private final Block block;
    private final RowIndex index;
    private final Watch watch;

    /** How far to read past the block, to reach the end of its last row. It grows to suit the file. */
    private int overhang = LEAST_OVERHANG;

    private long bytesConsumed;

    public BlockReader(BlockChain chain, Watch watch) {
        this.chain = chain;
        this.watch = watch;
        block = new Block(chain.text(), chain.layout().dataEnd(), chain.layout().optionalFields());
        index = new RowIndex(block, chain.layout());
    }

    /** Returns the number of the block that {@link #index} now describes, or {@link ScanCursor#END}. */
    public int next() {
        int number = chain.claim();
        try {
            return number != ScanCursor.END && read(number) ? number : ScanCursor.END;
        } catch (RuntimeException e) {
            chain.fail(number, e);
            throw e;
        } catch (Error e) {
            chain.fail(number, new ScanlabException("Reading " + chain.file().path() + " failed: " + e, e));
            throw e;
        }
    }

    private boolean read(int number) {
        // The byte before the block tells whether a row starts at its very first byte.
        long offset = chain.startOf(number) - (number == 0 ? 0 : 1);
        int size = (int) (chain.startOf(number + 1) - offset);
        block.load(offset, size + overhang);
        int limit = Math.min(size, block.length());
        int guess = number == 0 ? NO_GUESS : guessRowStart(limit);
        int end = guess == NO_GUESS ? RecordScanner.INCOMPLETE : indexOnGuess(guess, limit);

        long rowStart = chain.awaitRowStart(number);
        if (rowStart < 0) {
            return false;
        }
        int from = (int) (rowStart - offset);
        if (from != guess || end == RecordScanner.INCOMPLETE) {
            end = indexSurely(from, limit);
        }
        boolean textEnds = block.isLast() && end >= block.length();
        watch.see(index, textEnds);
        chain.confirm(number, offset + end, textEnds);
        overhang = Math.max(overhang, Math.min(2 * (end - limit), MOST_OVERHANG));
        bytesConsumed = number == 0 ? offset + end : end - from;
        return true;
    }

    private int guessRowStart(int limit) {
        byte[] bytes = block.bytes();
        int guesses = 0;
        for (int at = 1; at < limit && guesses < MOST_GUESSES; at++) {
            if (bytes[at - 1] == '\n' || (bytes[at - 1] == '\r' && bytes[at] != '\n')) {
                if (index.couldStartRow(at)) {
                    return at;
                }
                guesses++;
            }
        }
        return NO_GUESS;
    }

    private int indexOnGuess(int guess, int limit) {
        try {
            return index.build(guess, limit);
        } catch (Malformed perhapsFromAWrongGuess) {
            return RecordScanner.INCOMPLETE;
        }
    }

    private int indexSurely(int from, int limit) {
        try {
            int end = index.build(from, limit);
            while (end == RecordScanner.INCOMPLETE) {
                block.grow();
                end = index.build(from, limit);
            }
            return end;
        } catch (Malformed e) {
            throw chain.file().errorIn(block, e);
        }
    }

    public RowIndex index() {
        return index;
    }

    /** How many bytes of the text this block accounts for. Over a whole pass they add up to its length. */
    public long bytesConsumed() {
        return bytesConsumed;
    }
}

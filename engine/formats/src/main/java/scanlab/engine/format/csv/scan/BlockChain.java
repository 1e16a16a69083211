package scanlab.engine.format.csv.scan;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import scanlab.engine.format.csv.CsvLayout;
import scanlab.engine.source.ScanCursor;

/**
 * What the workers of one pass share. A block owns the rows that start in it, and only the block before it can tell for
 * sure where the first of them is: a line break may be inside quotes. So blocks are read and indexed side by side, on a
 * guess, and then confirmed here one after another.
 */
public final class BlockChain implements AutoCloseable {
    public static final int BLOCK_BYTES = 128 << 10;

    /** The wait is mostly a few microseconds, far less than it takes to put a thread to sleep and wake it. */
    private static final int SPINS = 2_000;

    private final CsvFile file;
    private final CsvLayout layout;
    private final int blockBytes;
    private final TextBytes text;
    private final AtomicInteger claimed = new AtomicInteger();
    private volatile int confirmed;
    private volatile long nextRowStart;
    private volatile boolean ended;
    private volatile @Nullable RuntimeException failure;
    private int failedBlock = Integer.MAX_VALUE;

    public BlockChain(CsvFile file, CsvLayout layout, int blockBytes) {
        this.file = file;
        this.layout = layout;
        this.blockBytes = blockBytes;
        this.text = file.open();
        this.nextRowStart = layout.dataStart();
        text.release(layout.dataStart());
    }

    int claim() {
        return ended ? ScanCursor.END : claimed.getAndIncrement();
    }

    long startOf(int block) {
        return layout.dataStart() + (long) block * blockBytes;
    }

    /** Waits for the blocks before this one, and returns where its first row starts, or -1 if the text has ended. */
    long awaitRowStart(int block) {
        for (int spin = 0; spin < SPINS && confirmed != block; spin++) {
            Thread.onSpinWait();
        }
        if (confirmed != block) {
            sleepUntilTurnOf(block);
        }
        return ended ? -1 : nextRowStart;
    }

    private synchronized void sleepUntilTurnOf(int block) {
        try {
            while (confirmed != block && !ended) {
                if (failedBlock < block) {
                    throw requireNonNull(failure);
                }
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted");
        }
    }

    /** Called in the block's turn, with the position after its last row. */
    synchronized void confirm(int block, long rowsEnd, boolean textEnds) {
        text.release(startOf(block + 1) - 1);
        nextRowStart = rowsEnd;
        ended = textEnds;
        confirmed = block + 1;
        notifyAll();
    }

    /** Hands a block's failure to the blocks after it, whose turn will never come. */
    synchronized void fail(int block, RuntimeException cause) {
        if (block < failedBlock) {
            failedBlock = block;
            failure = cause;
        }
        notifyAll();
    }

    public boolean hasEnded() {
        return ended;
    }

    CsvFile file() {
        return file;
    }

    CsvLayout layout() {
        return layout;
    }

    TextBytes text() {
        return text;
    }

    @Override
    public void close() {
        text.close();
    }
}

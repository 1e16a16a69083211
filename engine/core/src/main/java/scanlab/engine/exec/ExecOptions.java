package scanlab.engine.exec;

import java.nio.file.Path;
import java.util.function.Consumer;
import scanlab.engine.column.Batch;
import scanlab.engine.error.ScanlabException;

/**
 * What a run may use.
 *
 * @param threads the most threads; the run takes no more than one for each 30 MB of heap
 * @param memoryBytes a ceiling for sorts and groups; the run takes the lesser of it and 60% of the heap
 * @param spillDirectory where work that passes the ceiling is written for a while
 * @param notices hears what cannot wait for the end of the run, such as how much it will spill
 */
public record ExecOptions(int threads, int batchRows, long memoryBytes, Path spillDirectory, Consumer<String> notices) {
    private static final int DEFAULT_BATCH_ROWS = 2048;
    private static final int MAX_THREADS = 1024;
    private static final double HEAP_SHARE = 0.6;
    /** A thread's buffers for reading, grouping and sorting take several megabytes that no budget counts. */
    private static final long HEAP_BYTES_A_THREAD = 30 << 20;

    public ExecOptions {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new ScanlabException(
                    "The number of threads must be from 1 to " + MAX_THREADS + ", not " + threads + ".");
        }
        if (batchRows < 1 || batchRows > Batch.MAX_ROWS) {
            throw new ScanlabException("A batch must have 1 to " + Batch.MAX_ROWS + " rows, not " + batchRows + ".");
        }
        if (memoryBytes < 1) {
            throw new ScanlabException("The memory limit must be more than 0.");
        }
    }

    /** All the cores that the heap has room for, a share of the heap, and the system's folder for temporary files. */
    public static ExecOptions defaults() {
        Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
        return new ExecOptions(
                fitToHeap(Runtime.getRuntime().availableProcessors()),
                DEFAULT_BATCH_ROWS,
                Long.MAX_VALUE,
                temporary,
                unheard -> {});
    }

    /** The same with at most this many threads. */
    public ExecOptions withThreads(int newThreads) {
        return new ExecOptions(newThreads, batchRows, memoryBytes, spillDirectory, notices);
    }

    /** The same with batches of this many rows. */
    public ExecOptions withBatchRows(int newBatchRows) {
        return new ExecOptions(threads, newBatchRows, memoryBytes, spillDirectory, notices);
    }

    /** The same with this ceiling. */
    public ExecOptions withMemoryBytes(long newMemoryBytes) {
        return new ExecOptions(threads, batchRows, newMemoryBytes, spillDirectory, notices);
    }

    /** The same with this folder for spill files. */
    public ExecOptions withSpillDirectory(Path newSpillDirectory) {
        return new ExecOptions(threads, batchRows, memoryBytes, newSpillDirectory, notices);
    }

    /** The same with another listener for notices. */
    public ExecOptions withNotices(Consumer<String> newNotices) {
        return new ExecOptions(threads, batchRows, memoryBytes, spillDirectory, newNotices);
    }

    /** The threads that a run really takes. */
    public int threadsThatFit() {
        return fitToHeap(threads);
    }

    private static int fitToHeap(int threads) {
        long room = Math.min(MAX_THREADS, Runtime.getRuntime().maxMemory() / HEAP_BYTES_A_THREAD);
        return (int) Math.max(1, Math.min(threads, room));
    }

    /** The memory that a run really takes. */
    public long budgetBytes() {
        return Math.min(memoryBytes, (long) (Runtime.getRuntime().maxMemory() * HEAP_SHARE));
    }
}

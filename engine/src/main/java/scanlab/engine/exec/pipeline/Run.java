package scanlab.engine.exec.pipeline;

import java.nio.file.Path;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import scanlab.engine.column.Batch;
import scanlab.engine.exec.spill.SpillFile;
import scanlab.engine.exec.spill.SpillForecast;
import scanlab.engine.source.Workers;

/** What the stages of one run share: threads, a memory budget, and spill files, which are gone when it is closed. */
public final class Run implements AutoCloseable {
    private final int threads;
    private final int batchRows;
    private final long budgetBytes;
    private final Path spillDirectory;
    private final SpillForecast forecast;
    private final Workers workers = new Workers();
    private final Queue<SpillFile> spillFiles = new ConcurrentLinkedQueue<>();
    private final AtomicInteger budgetHolders = new AtomicInteger();

    public Run(int threads, int batchRows, long budgetBytes, Path spillDirectory, SpillForecast forecast) {
        this.threads = threads;
        this.batchRows = batchRows;
        this.budgetBytes = budgetBytes;
        this.spillDirectory = spillDirectory;
        this.forecast = forecast;
    }

    public int threads() {
        return threads;
    }

    public int batchRows() {
        return batchRows;
    }

    public Workers workers() {
        return workers;
    }

    /** Called, before any batch flows, by each stage that holds rows. They split the budget evenly. */
    public void claimBudget() {
        budgetHolders.incrementAndGet();
    }

    /** The bytes that one thread of one such stage may hold. */
    public long threadBudget() {
        return budgetBytes / Math.max(1, budgetHolders.get()) / threads;
    }

    public SpillFile newSpillFile() {
        SpillFile file = new SpillFile(spillDirectory, forecast);
        spillFiles.add(file);
        return file;
    }

    public long bytesSpilled() {
        return spillFiles.stream().mapToLong(SpillFile::size).sum();
    }

    /** Shares out pieces 0 to {@code pieces - 1} among the threads. Each pushes the batches of its pieces into the stage. */
    public void pushPieces(int pieces, Stage stage, Supplier<PieceProducer> producerForThread) {
        AtomicInteger nextPiece = new AtomicInteger();
        workers.run(Math.min(threads, pieces), thread -> {
            Stage.Worker worker = stage.newWorker();
            PieceProducer producer = producerForThread.get();
            for (int piece = nextPiece.getAndIncrement();
                    piece < pieces && !workers.shouldStop();
                    piece = nextPiece.getAndIncrement()) {
                worker.beginPiece(piece);
                producer.produce(piece, worker::push);
                worker.endPiece();
            }
        });
    }

    @Override
    public void close() {
        spillFiles.forEach(SpillFile::close);
    }

    /** Makes the batches of a piece. */
    public interface PieceProducer {
        void produce(int piece, Consumer<Batch> out);
    }
}

package scanlab.engine.exec.spill;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import scanlab.engine.column.Batch;

/** Batches that are kept to be read again, as often as need be: in memory up to a limit, and after that in a spill file. */
public final class BatchStore {
    private final Supplier<SpillFile> file;
    private final LongSupplier memoryBytes;
    private final List<Function<BatchCodec, Batch>> batches = new ArrayList<>();
    private long heldBytes;

    public BatchStore(Supplier<SpillFile> file, LongSupplier memoryBytes) {
        this.file = file;
        this.memoryBytes = memoryBytes;
    }

    public synchronized void add(Batch batch, BatchCodec codec) {
        if (heldBytes < memoryBytes.getAsLong()) {
            ByteBuffer bytes = codec.encodeToKeep(batch);
            heldBytes += bytes.capacity();
            batches.add(reader -> reader.decode(bytes.duplicate()));
        } else {
            SpillFile.Block block = file.get().write(batch, codec);
            batches.add(reader -> file.get().read(block, reader));
        }
    }

    public int size() {
        return batches.size();
    }

    /** Threads may read at once, when nothing more is being added. The batch is good until the codec is next used. */
    public Batch read(int index, BatchCodec codec) {
        return batches.get(index).apply(codec);
    }
}

package scanlab.engine.exec.aggregate;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;
import scanlab.engine.exec.spill.BatchCodec;
import scanlab.engine.exec.spill.SpillFile;

/**
 * One share of the groups, which all threads add to. Blocks wait, packed, until there are enough to be worth bringing the
 * table into the cache for. If the table outgrows its budget it goes to disk, and so does every later block.
 */
final class Partition {
    private static final int EMPTY_TABLE_BYTES = 256 << 10;
    private static final long MAX_WAITING_BYTES = 2 << 20;

    private final AggregateLayout layout;
    private final long budgetBytes;
    private final Supplier<SpillFile> file;
    private final List<Waiting> waiting = new ArrayList<>();
    private final List<Spilled> spilled = new ArrayList<>();
    private long waitingBytes;
    private @Nullable GroupTable table;

    private record Waiting(AggregateInput kind, ByteBuffer bytes) {}

    private record Spilled(AggregateInput kind, SpillFile.Block block) {}

    Partition(AggregateLayout layout, long budgetBytes, Supplier<SpillFile> file) {
        this.layout = layout;
        this.budgetBytes = budgetBytes;
        this.file = file;
    }

    synchronized void add(AggregateInput kind, Batch block, BatchCodec codec) {
        if (isOnDisk() || budgetBytes < EMPTY_TABLE_BYTES) {
            spilled.add(new Spilled(kind, file.get().write(block, codec)));
            return;
        }
        ByteBuffer bytes = codec.encodeToKeep(block);
        waiting.add(new Waiting(kind, bytes));
        waitingBytes += bytes.capacity();
        if (waitingBytes > Math.min(MAX_WAITING_BYTES, budgetBytes / 4)) {
            GroupTable groups = absorbWaitingBlocks();
            if (Partitions.outgrows(groups, budgetBytes)) {
                groups.forEachStateBatch(
                        Batch.MAX_ROWS,
                        states -> spilled.add(
                                new Spilled(AggregateInput.STATES, file.get().write(states, codec))));
                table = null;
            }
        }
    }

    boolean isOnDisk() {
        return !spilled.isEmpty();
    }

    GroupTable absorbWaitingBlocks() {
        if (table == null) {
            table = new GroupTable(layout, Partitions.CACHE_BITS);
        }
        BatchCodec codec = new BatchCodec();
        for (Waiting block : waiting) {
            block.kind().addTo(table, codec.decode(block.bytes()));
        }
        waiting.clear();
        waitingBytes = 0;
        return table;
    }

    void readFromDisk(BiConsumer<AggregateInput, Batch> out) {
        BatchCodec codec = new BatchCodec();
        spilled.forEach(block -> out.accept(block.kind(), file.get().read(block.block(), codec)));
    }
}

package scanlab.engine.exec.group;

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
    private static final long MAX_WAITING_BYTES = 2 << 20;

    private final Recipe recipe;
    private final long budgetBytes;
    private final Supplier<SpillFile> file;
    private final List<Waiting> waiting = new ArrayList<>();
    private final List<Spilled> spilled = new ArrayList<>();
    private long waitingBytes;
    private @Nullable GroupTable table;

    private record Waiting(Feed feed, ByteBuffer bytes) {}

    private record Spilled(Feed feed, SpillFile.Block block) {}

    Partition(Recipe recipe, long budgetBytes, Supplier<SpillFile> file) {
        this.recipe = recipe;
        this.budgetBytes = budgetBytes;
        this.file = file;
    }

    synchronized void add(Feed feed, Batch block, BatchCodec codec) {
        if (isOnDisk() || budgetBytes < GroupTable.FIXED_BYTES) {
            spilled.add(new Spilled(feed, file.get().write(block, codec)));
            return;
        }
        ByteBuffer bytes = codec.encodeToKeep(block);
        waiting.add(new Waiting(feed, bytes));
        waitingBytes += bytes.capacity();
        if (waitingBytes > Math.min(MAX_WAITING_BYTES, budgetBytes / 4)) {
            GroupTable groups = absorbWaitingBlocks();
            if (groups.outgrows(budgetBytes)) {
                groups.forEachStateBatch(
                        Batch.MAX_ROWS,
                        states ->
                                spilled.add(new Spilled(Feed.STATES, file.get().write(states, codec))));
                table = null;
            }
        }
    }

    boolean isOnDisk() {
        return !spilled.isEmpty();
    }

    GroupTable absorbWaitingBlocks() {
        if (table == null) {
            table = GroupTable.forPartition(recipe);
        }
        BatchCodec codec = new BatchCodec();
        for (Waiting block : waiting) {
            block.feed().into(table, codec.decode(block.bytes()));
        }
        waiting.clear();
        waitingBytes = 0;
        return table;
    }

    void readFromDisk(BiConsumer<Feed, Batch> out) {
        BatchCodec codec = new BatchCodec();
        spilled.forEach(block -> out.accept(block.feed(), file.get().read(block.block(), codec)));
    }
}

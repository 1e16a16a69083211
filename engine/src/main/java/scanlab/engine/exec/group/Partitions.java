package scanlab.engine.exec.group;

import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.KeyTable;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.TextDictionary;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.column.WideValues;
import scanlab.engine.exec.pipeline.Run;
import scanlab.engine.exec.spill.BatchCodec;
import scanlab.engine.exec.spill.SpillFile;

/**
 * Groups on disk, dealt into partitions by the hash of their keys. Every partial result for one key lands in the same
 * partition, so each can later be merged on its own, in a fraction of the memory.
 */
final class Partitions implements AutoCloseable {
    static final int COUNT = 64;

    /** Groups are dealt out this many at a time: few enough for the cache, and enough for a fair block each. */
    private static final int GROUPS_AT_A_TIME = COUNT * 1024;

    private static final long NULL_HASH = 0x5BD1E995L;

    private final Recipe recipe;
    private final int level;
    private final SpillFile file;
    private final List<Queue<SpillFile.Block>> blocks = Stream.<Queue<SpillFile.Block>>generate(
                    ConcurrentLinkedQueue::new)
            .limit(COUNT)
            .toList();

    /** @param level how often these groups have been partitioned before. Each level hashes differently. */
    Partitions(Run run, Recipe recipe, int level) {
        this.recipe = recipe;
        this.level = level;
        this.file = run.newSpillFile();
    }

    int level() {
        return level;
    }

    /** Writes out all the groups of a table. Threads may do so at once. */
    void write(GroupTable table) {
        BatchCodec codec = new BatchCodec(recipe.stateColumns());
        Batch states = new Batch(recipe.stateColumns());
        for (int first = 0; first < table.size(); first += GROUPS_AT_A_TIME) {
            int[] groups = table.groupsFrom(first, GROUPS_AT_A_TIME);
            long[] hashes = hashKeys(table.readKeys(groups, groups.length, states));
            int[][] members = new int[COUNT][Math.min(groups.length, Batch.MAX_ROWS / 2)];
            int[] counts = new int[COUNT];
            for (int i = 0; i < groups.length; i++) {
                int partition = (int) (hashes[i] >>> 32) & (COUNT - 1);
                members[partition][counts[partition]++] = groups[i];
                if (counts[partition] == members[partition].length) {
                    blocks.get(partition)
                            .add(file.write(table.readStates(members[partition], counts[partition], states), codec));
                    counts[partition] = 0;
                }
            }
            for (int partition = 0; partition < COUNT; partition++) {
                if (counts[partition] > 0) {
                    blocks.get(partition)
                            .add(file.write(table.readStates(members[partition], counts[partition], states), codec));
                }
            }
        }
    }

    boolean isEmpty(int partition) {
        return blocks.get(partition).isEmpty();
    }

    void read(int partition, Consumer<Batch> states) {
        BatchCodec codec = new BatchCodec(recipe.stateColumns());
        blocks.get(partition).forEach(block -> states.accept(file.read(block, codec)));
    }

    @Override
    public void close() {
        file.close();
    }

    /** By value: the numbers that one table gave its keys mean nothing to another. */
    private long[] hashKeys(Batch keys) {
        long[] hashes = new long[keys.rows()];
        Arrays.fill(hashes, level + 1L);
        for (int column = 0; column < recipe.keyTypes().size(); column++) {
            Values values = keys.column(column);
            for (int row = 0; row < hashes.length; row++) {
                hashes[row] = KeyTable.hash(values.isNull(row) ? NULL_HASH : bitsOf(values, row), hashes[row]);
            }
        }
        return hashes;
    }

    private static long bitsOf(Values values, int row) {
        if (values instanceof LongValues longs) {
            return longs.longs()[row];
        }
        if (values instanceof TextValues text) {
            return TextDictionary.hash(text.bytes(), text.starts()[row], text.ends()[row]);
        }
        return values instanceof DoubleValues doubles
                ? DoubleValues.toOrderedLong(doubles.doubles()[row])
                : WideValues.unscaled(values, row).longValue();
    }
}

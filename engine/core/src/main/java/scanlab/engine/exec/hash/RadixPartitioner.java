package scanlab.engine.exec.hash;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.HashTable;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.TextDictionary;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.column.ValuesBuilder;
import scanlab.engine.column.WideValues;
import scanlab.engine.exec.pipeline.BatchSlicer;

/** Splits one thread's rows into partitions by some bits of the hash of their keys, a block for each at a time. */
public final class RadixPartitioner {
    public static final int PARTITIONS = 64;

    /** Few enough to stay in the cache while they are split, and enough for each partition to get a fair block. */
    private static final int ROWS_AT_A_TIME = PARTITIONS * 512;

    private static final int BYTES_AT_A_TIME = 2 << 20;
    private static final int BLOCK_ROWS = 1024;

    private final int keyCount;
    private final int level;
    private final ObjIntConsumer<Batch> out;
    private final List<ValuesBuilder> columns = new ArrayList<>();
    private final long[] hashes = new long[Batch.MAX_ROWS];
    private final TextValues decoded = new TextValues();
    private final int[][] members = new int[PARTITIONS][BLOCK_ROWS];
    private final int[] memberCounts = new int[PARTITIONS];

    private final BatchSlicer slicer = new BatchSlicer();
    private Batch block = new Batch(0);
    private int rows;

    /**
     * @param keyCount how many of a batch's first columns are the key
     * @param level how often these rows have been partitioned before. Each level hashes differently.
     * @param out takes a block and its partition
     */
    public RadixPartitioner(int keyCount, int level, ObjIntConsumer<Batch> out) {
        this.keyCount = keyCount;
        this.level = level;
        this.out = out;
    }

    public void add(Batch batch) {
        slicer.forEachSlice(batch, this::addSlice);
    }

    private void addSlice(Batch batch) {
        long bytes = 0;
        for (int index = 0; index < batch.columnCount(); index++) {
            if (index == columns.size()) {
                columns.add(ValuesBuilder.like(batch.column(index)));
                block = new Batch(columns.size());
            }
            columns.get(index).append(batch.column(index));
            bytes += columns.get(index).usedBytes();
        }
        Arrays.fill(hashes, 0, batch.rows(), level + 1L);
        for (int key = 0; key < keyCount; key++) {
            mixIntoHashes(batch.column(key));
        }
        for (int row = 0; row < batch.rows(); row++) {
            int partition = (int) (hashes[row] >>> 32) & (PARTITIONS - 1);
            members[partition][memberCounts[partition]++] = rows++;
            if (memberCounts[partition] == BLOCK_ROWS) {
                send(partition);
            }
        }
        if (rows >= ROWS_AT_A_TIME || bytes >= BYTES_AT_A_TIME) {
            flush();
        }
    }

    public void flush() {
        for (int partition = 0; partition < PARTITIONS; partition++) {
            if (memberCounts[partition] > 0) {
                send(partition);
            }
        }
        columns.forEach(column -> column.reset(0));
        rows = 0;
    }

    private void send(int partition) {
        Batch collected =
                Batch.of(rows, columns.stream().map(ValuesBuilder::values).toList());
        out.accept(collected.gather(members[partition], memberCounts[partition], block), partition);
        memberCounts[partition] = 0;
    }

    /** By value, and alike for every form of one value. A null holds 0 or empty text, and may share their partition. */
    private void mixIntoHashes(Values values) {
        if (values instanceof LongValues longValues) {
            long[] longs = longValues.longs();
            for (int row = 0; row < values.size(); row++) {
                hashes[row] = HashTable.hash(longs[row], hashes[row]);
            }
        } else if (values instanceof DoubleValues doubles) {
            for (int row = 0; row < values.size(); row++) {
                hashes[row] = HashTable.hash(DoubleValues.toOrderedLong(doubles.doubles()[row]), hashes[row]);
            }
        } else if (values instanceof WideValues wide) {
            for (int row = 0; row < values.size(); row++) {
                // A number that fits a long must hash as it does in a batch of longs.
                long low = wide.lows()[row];
                hashes[row] = HashTable.hash(low + 31 * (wide.highs()[row] - (low >> 63)), hashes[row]);
            }
        } else {
            TextValues text = TextValues.plain(values, decoded);
            for (int row = 0; row < values.size(); row++) {
                hashes[row] = HashTable.hash(
                        TextDictionary.hash(text.bytes(), text.starts()[row], text.ends()[row]), hashes[row]);
            }
        }
    }
}

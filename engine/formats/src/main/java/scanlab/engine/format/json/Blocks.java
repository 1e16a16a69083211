package scanlab.engine.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.source.ScanCounters;

/** One pass over a file, which hands its rows to workers a block at a time. */
interface Blocks extends AutoCloseable {
    /** Fills the block with the next rows, and returns its number or {@code ScanCursor.END}. Any thread may call. */
    int next(RowBlock block);

    /** Whether the last block has been handed out. */
    boolean hasEnded();

    @Override
    void close();

    /** @param lists the lists to go into, outermost first; none for the file's own rows */
    static Blocks open(JsonFile file, List<String> lists, int blockBytes, ScanCounters counters) {
        try {
            KeyedTable keyed = KeyedTable.find(file);
            if (keyed != null && !lists.isEmpty()) {
                throw new UnsupportedException(file.path() + " is one object of objects, and \"" + lists.get(0)
                        + "\" holds lists. Leave that column out, or write an array of rows.");
            }
            if (keyed != null) {
                return new KeyedBlocks(file, keyed, counters);
            }
            return lists.isEmpty() && canBeCut(file)
                    ? new LineBlocks(file, blockBytes, counters)
                    : new StreamBlocks(file, lists, counters);
        } catch (IOException e) {
            throw file.explain(e, 0);
        }
    }

    private static boolean canBeCut(JsonFile file) throws IOException {
        try (InputStream in = file.open()) {
            byte[] head = in.readNBytes(LineBlocks.BLOCK_BYTES);
            return file.charset().equals(UTF_8) && LineBlocks.lastCut(head, head.length) > 0;
        }
    }
}

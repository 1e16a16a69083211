package scanlab.engine.format.parquet;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.RowGroup;
import scanlab.engine.column.TextValues;
import scanlab.engine.format.parquet.decode.PlainArrays;
import scanlab.engine.format.parquet.footer.ArrowSchema;
import scanlab.engine.format.parquet.footer.SchemaNode;
import scanlab.engine.format.parquet.page.ChunkPages;
import scanlab.engine.format.parquet.page.DamageException;
import scanlab.engine.format.parquet.page.OpenFile;
import scanlab.engine.format.parquet.page.Page;
import scanlab.engine.source.ScanCounters;

/**
 * The categories of a column that Arrow reads as a dictionary, and pandas as a Categorical. Only the dictionary pages hold
 * their order, and those that no row uses.
 */
final class Categories {
    /** Every row group of a copy gets all of them, which for this many is worth it only if their order has a meaning. */
    private static final int MOST_UNORDERED_BYTES = 1 << 20;

    private Categories() {}

    /** In their order. None for a leaf of another kind. */
    static List<ByteBuffer> of(ParquetSource source, SchemaNode leaf) {
        ArrowSchema.Hints hints = source.footer().keyValues().hintsOf(leaf);
        if (!hints.isCategory()) {
            return List.of();
        }
        Set<ByteBuffer> categories = new LinkedHashSet<>();
        long bytes = 0;
        try (OpenFile file = new OpenFile(source.path(), new ScanCounters())) {
            source.footer().stamp().requireUnchanged();
            ChunkPages pages = new ChunkPages(file, new ChunkPages.Scratch(), Long.MAX_VALUE);
            for (RowGroup group : source.footer().rowGroups()) {
                for (ByteBuffer entry : dictionaryOf(group.columns.get(leaf.firstLeaf()).meta_data, pages)) {
                    bytes += categories.add(entry) ? entry.remaining() : 0;
                }
                if (bytes > MOST_UNORDERED_BYTES && !hints.isOrdered()) {
                    return List.of();
                }
            }
        } catch (DamageException damage) {
            throw damage.in(source.path(), "the column \"" + leaf.name() + "\"");
        }
        return List.copyOf(categories);
    }

    private static List<ByteBuffer> dictionaryOf(ColumnMetaData chunk, ChunkPages pages) {
        if (chunk.num_values == 0) {
            return List.of();
        }
        pages.start(chunk);
        Page first = pages.next();
        if (first.type() != PageType.DICTIONARY_PAGE) {
            return List.of();
        }
        PlainArrays plain = new PlainArrays();
        plain.start(pages.load(first));
        TextValues entries = plain.next(first.count());
        return IntStream.range(0, entries.size())
                .mapToObj(entry -> ByteBuffer.wrap(
                        Arrays.copyOfRange(entries.bytes(), entries.starts()[entry], entries.ends()[entry])))
                .toList();
    }
}

package scanlab.engine.format.parquet.footer;

import static scanlab.engine.format.parquet.page.DamageException.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.RowGroup;
import org.jspecify.annotations.Nullable;
import scanlab.engine.format.parquet.page.Decompressor;

/** Finds a table's columns in a footer's schema. The fields of a struct are columns with dotted names, as in JSON. */
public final class FlatColumns {
    private FlatColumns() {}

    /** A column that cannot be read is listed too, with its problem. */
    static List<StoredColumn> of(Path path, SchemaNode root, List<RowGroup> groups, KeyValues metadata) {
        long leaves = root.leaves().count();
        for (RowGroup group : groups) {
            check(group.columns.size() == leaves, "a row group does not have a chunk for each column");
        }
        List<SchemaNode> nodes = fieldsOf(root).toList();
        Map<String, Long> uses = nodes.stream().collect(Collectors.groupingBy(SchemaNode::name, Collectors.counting()));
        List<StoredColumn> columns = new ArrayList<>();
        for (SchemaNode node : nodes) {
            String obstacle = uses.getOrDefault(node.name(), 0L) > 1
                    ? "shares its name with another"
                    : node.isLeaf() && node.repetitionLevel() == 0
                            ? obstacleToPages(node, groups)
                            : "is nested (a list, a map or a variant)";
            Optional<StoredColumn> column = obstacle == null ? ColumnTypes.describe(node, metadata) : Optional.empty();
            columns.add(column.orElseGet(() -> unreadable(path, node, obstacle)));
        }
        return columns;
    }

    private static Stream<SchemaNode> fieldsOf(SchemaNode struct) {
        return struct.children().stream().flatMap(child -> child.isStruct() ? fieldsOf(child) : Stream.of(child));
    }

    /** Why a leaf's pages cannot be decoded, whatever they mean; null if they can. */
    public static @Nullable String obstacleToPages(SchemaNode leaf, List<RowGroup> groups) {
        for (RowGroup group : groups) {
            ColumnChunk chunk = group.columns.get(leaf.firstLeaf());
            if (chunk.crypto_metadata != null) {
                return "is encrypted";
            }
            if (chunk.file_path != null && !chunk.file_path.isEmpty()) {
                return "is kept in another file";
            }
            check(chunk.meta_data != null, "a chunk is not described");
            if (Decompressor.of(chunk.meta_data.codec).isEmpty()) {
                return "is compressed with " + chunk.meta_data.codec;
            }
        }
        return null;
    }

    public static StoredColumn unreadable(Path path, SchemaNode node, @Nullable String obstacle) {
        String reason = obstacle != null ? obstacle : "has the type " + ColumnTypes.annotation(node.element());
        return StoredColumn.unreadable(
                node,
                "The column \"" + node.name() + "\" of " + path + " " + reason
                        + ", which is unsupported. Name the columns that you need, and leave this one out.");
    }
}

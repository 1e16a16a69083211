package scanlab.engine.format.parquet.footer;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.parquet.format.FileMetaData;
import org.jspecify.annotations.Nullable;

/** What a file's key-value metadata says about its columns. Each part is parsed when it is first needed. */
public final class KeyValues {
    private final Map<String, String> values = new HashMap<>();
    private final SchemaNode root;
    private @Nullable Map<Integer, ArrowSchema.Hints> arrow;
    private @Nullable PandasMetadata pandas;

    KeyValues(FileMetaData metadata, SchemaNode root) {
        this.root = root;
        if (metadata.key_value_metadata != null) {
            metadata.key_value_metadata.forEach(
                    pair -> values.put(pair.key, Objects.requireNonNullElse(pair.value, "")));
        }
    }

    public synchronized ArrowSchema.Hints hintsOf(SchemaNode leaf) {
        if (arrow == null) {
            arrow = ArrowSchema.hints(values.getOrDefault(ArrowSchema.KEY, ""), root);
        }
        return arrow.getOrDefault(leaf.firstLeaf(), ArrowSchema.Hints.NONE);
    }

    /** The zone's name as the file writes it, or empty. */
    public String zoneOf(SchemaNode leaf) {
        if (values.containsKey(ArrowSchema.KEY)) {
            return hintsOf(leaf).zone();
        }
        return values.containsKey(PandasMetadata.KEY) ? pandas().zoneOf(leaf.name()) : "";
    }

    public boolean isPandasIndex(SchemaNode leaf) {
        return values.containsKey(PandasMetadata.KEY) && pandas().isIndex(leaf.name());
    }

    public boolean isFromSpark() {
        return values.keySet().stream().anyMatch(key -> key.startsWith("org.apache.spark."));
    }

    private synchronized PandasMetadata pandas() {
        if (pandas == null) {
            pandas = new PandasMetadata(values.getOrDefault(PandasMetadata.KEY, ""));
        }
        return pandas;
    }
}

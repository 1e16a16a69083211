package scanlab.engine.format.parquet.footer;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;

/** The JSON that pandas keeps in a file's key-value metadata. It names zones in files that have no {@link ArrowSchema}. */
public final class PandasMetadata {
    public static final String KEY = "pandas";

    private static final ObjectMapper JSON = new ObjectMapper();

    private final Map<String, String> zones = new HashMap<>();
    private final Set<String> index = new HashSet<>();

    /** Text that is not JSON says nothing. */
    PandasMetadata(String text) {
        JsonNode root;
        try {
            root = JSON.readTree(text);
        } catch (JsonProcessingException damaged) {
            root = JSON.missingNode();
        }
        for (JsonNode column : root.path("columns")) {
            zones.put(
                    column.path("field_name").asText(column.path("name").asText()),
                    column.path("metadata").path("timezone").asText(""));
        }
        root.path("index_columns").forEach(name -> index.add(name.asText()));
    }

    /** Metadata that names the zones of a table's instants, if any is other than UTC. */
    public static Map<String, String> namingZones(Schema schema) {
        ObjectNode root = JSON.createObjectNode();
        root.putArray("index_columns");
        ArrayNode columns = root.putArray("columns");
        for (Field field : schema.fields()) {
            if (!field.type().zone().equals(ZoneOffset.UTC)) {
                columns.addObject()
                        .put("name", field.name())
                        .put("field_name", field.name())
                        .put("pandas_type", "datetimetz")
                        .put("numpy_type", field.type().hasNanos() ? "datetime64[ns]" : "datetime64[us]")
                        .putObject("metadata")
                        .put("timezone", field.type().zone().getId());
            }
        }
        return columns.isEmpty() ? Map.of() : Map.of(KEY, root.toString());
    }

    /** Empty if it names none. */
    String zoneOf(String column) {
        return zones.getOrDefault(column, "");
    }

    boolean isIndex(String column) {
        return index.contains(column);
    }
}

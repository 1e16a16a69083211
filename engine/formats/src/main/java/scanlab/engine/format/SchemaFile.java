package scanlab.engine.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;

/** The file that {@code --schema} takes: {@code {"version": 1, "columns": {"qty": "INTEGER"}}}. */
public final class SchemaFile {
    private static final int VERSION = 1;
    private static final String EXAMPLE = "{\"version\": 1, \"columns\": {\"qty\": \"INTEGER\"}}";
    private static final ObjectMapper JSON = new ObjectMapper()
            .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private SchemaFile() {}

    public static Schema read(Path path) {
        JsonNode root = parse(path);
        if (root.path("version").asInt() > VERSION) {
            throw new ScanlabException("The schema file " + path + " has format version " + root.get("version")
                    + ", and this scanlab reads version " + VERSION + ". Use a newer scanlab.");
        }
        if (root.path("version").asInt() != VERSION || !root.path("columns").isObject()) {
            throw new ScanlabException(path + " is not a schema file. One looks like " + EXAMPLE);
        }
        List<Field> fields = new ArrayList<>();
        for (Map.Entry<String, JsonNode> column : root.path("columns").properties()) {
            try {
                fields.add(new Field(
                        column.getKey(), DataType.parse(column.getValue().asText())));
            } catch (ScanlabException e) {
                throw new ScanlabException(path + ", column \"" + column.getKey() + "\": " + e.getMessage(), e);
            }
        }
        return new Schema(fields);
    }

    /** The file's text, a column a line. */
    public static String toText(Schema schema) {
        ObjectNode root = JSON.createObjectNode().put("version", VERSION);
        ObjectNode columns = root.putObject("columns");
        schema.fields().forEach(field -> columns.put(field.name(), field.type().toString()));
        return root.toPrettyString().replace("\r\n", "\n") + "\n";
    }

    private static JsonNode parse(Path path) {
        try {
            return JSON.readTree(path.toFile());
        } catch (JsonProcessingException e) {
            String line =
                    e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
            throw new ScanlabException(
                    path + line + ": " + e.getOriginalMessage() + ". A schema file looks like " + EXAMPLE, e);
        } catch (IOException e) {
            throw new ScanlabException("Cannot read the schema file " + e.getMessage(), e);
        }
    }
}

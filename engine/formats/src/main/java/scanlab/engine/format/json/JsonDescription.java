package scanlab.engine.format.json;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import scanlab.engine.column.Schema;

/**
 * All that is known about how a JSON file is written.
 *
 * @param charset the name of the encoding
 * @param nullWords strings that mean null
 * @param isWhole whether all the file has been seen. Until then, columns and rows are those of its first block.
 */
public record JsonDescription(
        String charset,
        boolean isArray,
        List<String> nullWords,
        List<KeyColumn> keys,
        long rows,
        @JsonProperty("settled") boolean isWhole) {
    public JsonDescription {
        nullWords = List.copyOf(nullWords);
        keys = List.copyOf(keys);
    }

    public Schema schema() {
        return new Schema(keys.stream().map(key -> key.type().field()).toList());
    }
}

package scanlab.engine.api;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;

/** Reads column declarations as SQL's CREATE TABLE writes them. */
final class SchemaText {
    /** A name, bare or in quotes; then a type, whose brackets may hold a comma; then a comma or the end. */
    private static final Pattern DECLARATION = Pattern.compile(
            "\\s*+(?:\"((?:[^\"]++|\"\")++)\"|([^\\s,\"]++))\\s++([^,(]++(?:\\([^)]*+\\))?)\\s*+(?:,|$)");

    private SchemaText() {}

    static Schema parse(String text) {
        List<Field> fields = new ArrayList<>();
        Matcher next = DECLARATION.matcher(text);
        for (int at = 0; at < text.length(); at = next.end()) {
            if (!next.region(at, text.length()).lookingAt()) {
                throw new ScanlabException("Expected a name and a type, such as qty TINYINT, at: "
                        + text.substring(at).strip());
            }
            String name = next.group(1) == null ? next.group(2) : next.group(1).replace("\"\"", "\"");
            fields.add(new Field(name, DataType.parse(next.group(3).strip())));
        }
        Schema schema = new Schema(fields);
        Steps.requireDistinct(schema.names());
        return schema;
    }
}

package scanlab.engine.format.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import scanlab.engine.source.ScanCounters;

/** The rows of an array, or the items of a list inside the rows. */
final class StreamBlocks extends ParsedBlocks {
    private final List<String> lists;
    private final JsonParser parser;

    /** The rows begun so far in the file's own table, in that of the outermost list, and so on. */
    private final long[] rowsAtLevel;
    /** How many of {@link #lists} the parser is inside. */
    private int level;

    StreamBlocks(JsonFile file, List<String> lists, ScanCounters counters) throws IOException {
        super(file, counters);
        this.lists = lists;

        rowsAtLevel = new long[lists.size() + 1];
        parser = file.openParser();
        parsers.add(parser);
    }

    @Override
    boolean addRow(RowBlock block) throws IOException {
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
            if (token == JsonToken.END_ARRAY) {
                level = Math.max(0, level - 1);
            } else if (token != JsonToken.END_OBJECT && token != JsonToken.FIELD_NAME && startsRow(token)) {
                block.addRow(
                        parser,
                        JsonFile.position(parser.currentTokenLocation(), 0),
                        level == 0 ? 0 : rowsAtLevel[level - 1]);
                return true;
            }
        }
        return false;
    }

    private boolean startsRow(JsonToken value) throws IOException {
        JsonStreamContext holder =
                value.isStructStart() ? parser.getParsingContext().getParent() : parser.getParsingContext();
        if (value == JsonToken.START_ARRAY && holder.inRoot()) {
            return false;
        }
        if (!holder.inObject()) {
            rowsAtLevel[level]++;
            if (level == lists.size()) {
                return true;
            }
        }
        if (value == JsonToken.START_ARRAY) {
            if (dottedName(holder).equals(lists.get(level))) {
                level++;
            } else {
                parser.skipChildren();
            }
        }
        return false;
    }

    private static String dottedName(JsonStreamContext holder) {
        Deque<String> keys = new ArrayDeque<>();
        for (JsonStreamContext object = holder; object.inObject(); object = object.getParent()) {
            keys.push(object.getCurrentName());
        }
        return keys.isEmpty() ? RowBlock.ITEM : String.join(".", keys);
    }
}

package scanlab.engine.format.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import scanlab.engine.source.ScanCounters;
import scanlab.engine.source.ScanCursor;

/**
 * Rows that only one parser, going from the start, can find: those of an array, or the items of a list inside the rows.
 * Workers take turns to parse a block, and decode their blocks at the same time.
 */
final class StreamBlocks implements Blocks {
    private final JsonFile file;
    private final List<String> lists;
    private final ScanCounters counters;
    private final JsonParser parser;

    /** The rows begun so far in the file's own table, in that of the outermost list, and so on. */
    private final long[] rowsAtLevel;
    /** How many of {@link #lists} the parser is inside. */
    private int level;

    private int pieces;
    private long offset;
    private boolean ended;

    StreamBlocks(JsonFile file, List<String> lists, ScanCounters counters) throws IOException {
        this.file = file;
        this.lists = lists;
        this.counters = counters;
        rowsAtLevel = new long[lists.size() + 1];
        parser = file.openParser();
    }

    @Override
    public synchronized int next(RowBlock block) {
        if (ended) {
            return ScanCursor.END;
        }
        // If parsing fails, no other worker may go on from the middle of a row.
        ended = true;
        block.clear();
        try {
            while (!block.isFull() && findRow()) {
                long parentRow = level == 0 ? 0 : rowsAtLevel[level - 1];
                block.addRow(parser, JsonFile.position(parser.currentTokenLocation(), 0), parentRow);
            }
        } catch (IOException e) {
            throw file.explain(e, JsonFile.position(parser.currentLocation(), 0));
        }
        JsonLocation here = parser.currentLocation();
        long reached = Math.max(offset, Math.max(here.getByteOffset(), here.getCharOffset()));
        counters.addBytesRead(reached - offset);
        offset = reached;
        ended = !block.isFull();
        return pieces++;
    }

    /** Moves to the first token of the next row, if there is one. */
    private boolean findRow() throws IOException {
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
            if (token == JsonToken.END_ARRAY) {
                level = Math.max(0, level - 1);
            } else if (token != JsonToken.END_OBJECT && token != JsonToken.FIELD_NAME && startsRow(token)) {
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

    @Override
    public synchronized boolean hasEnded() {
        return ended;
    }

    @Override
    public void close() {
        try {
            parser.close();
        } catch (IOException e) {
            throw file.explain(e, 0);
        }
    }
}

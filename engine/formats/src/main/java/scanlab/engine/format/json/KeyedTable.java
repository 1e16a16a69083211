package scanlab.engine.format.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scanlab.engine.error.ScanlabException;

/**
 * A file that is one object of objects, with row numbers for keys. pandas writes it by column, as in
 * {@code {"qty": {"0": 2, "1": 5}}}, and others by row, as in {@code {"0": {"qty": 2}, "1": {"qty": 5}}}. A pandas Series is
 * one such column alone: {@code {"0": 2, "1": 5}}.
 *
 * @param columns where each column's object starts; none if the table is written by row
 * @param hasLabels whether the row keys say more than 0, 1, 2... and so must be kept as a column
 */
record KeyedTable(List<Column> columns, boolean hasLabels) {
    /** Each column is read by a parser of its own, with the file open. */
    private static final int MOST_COLUMNS = 1000;

    record Column(String name, long offset) {}

    /** What the keys of one object are like. */
    private static final class Keys {
        long count;
        long hash;
        boolean areNumbers = true;
        boolean countUp = true;
        boolean holdSingleValues = true;

        void add(String key) {
            areNumbers &= !key.isEmpty() && key.chars().allMatch(next -> next >= '0' && next <= '9');
            countUp = countUp && key.equals(Long.toString(count));
            hash = 1_000_003 * hash + key.hashCode();
            count++;
        }
    }

    /** Returns null for any other file, which nearly always shows in its first tokens. */
    static @Nullable KeyedTable find(JsonFile file) throws IOException {
        if (file.isNamedAsLines()) {
            return null;
        }
        try (JsonParser parser = file.openParser()) {
            try {
                return parser.nextToken() == JsonToken.START_OBJECT ? find(file, parser) : null;
            } catch (IOException e) {
                throw file.explain(e, JsonFile.position(parser.currentLocation(), 0));
            }
        }
    }

    private static @Nullable KeyedTable find(JsonFile file, JsonParser parser) throws IOException {
        Column series = new Column(RowBlock.ITEM, parser.currentTokenLocation().getByteOffset());
        List<Column> members = new ArrayList<>();
        Keys outer = new Keys();
        Keys first = null;
        boolean areAlike = true;
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                return first == null ? asSeries(file, parser, series) : null;
            }
            outer.add(name);
            if (members.size() <= MOST_COLUMNS) {
                members.add(new Column(name, parser.currentTokenLocation().getByteOffset()));
            }
            Keys inner = keysOf(parser);
            first = first != null ? first : inner;
            areAlike &= inner.count == first.count && inner.hash == first.hash;
        }
        if (first == null || parser.nextToken() != null) {
            return null;
        }
        if (areAlike && first.areNumbers) {
            return byColumn(file, members, first);
        }
        if (outer.areNumbers) {
            return new KeyedTable(List.of(), !outer.countUp);
        }
        if (areAlike && (outer.count > 1 || (first.count > 1 && first.holdSingleValues))) {
            throw new ScanlabException(file.path() + " is one object of objects, each of which could be a row or a"
                    + " column. Write an array of rows, as pandas does with orient=\"records\". If the whole object is"
                    + " one row, end the file's name in .jsonl.");
        }
        return null;
    }

    /** The parser stands at the object's first value. */
    private static @Nullable KeyedTable asSeries(JsonFile file, JsonParser parser, Column series) throws IOException {
        Keys keys = new Keys();
        do {
            keys.add(parser.currentName());
            if (!keys.areNumbers || parser.currentToken().isStructStart()) {
                return null;
            }
        } while (parser.nextValue() != JsonToken.END_OBJECT);
        return parser.nextToken() == null ? byColumn(file, List.of(series), keys) : null;
    }

    private static KeyedTable byColumn(JsonFile file, List<Column> columns, Keys rows) {
        // A parser of UTF-16 counts no bytes.
        if (columns.size() > MOST_COLUMNS || columns.get(0).offset() < 0) {
            throw new ScanlabException(file.path() + " is one object with an object for each column. That is read"
                    + " in UTF-8 and up to 1,000 columns. Write it with orient=\"records\" instead.");
        }
        return new KeyedTable(columns, !rows.countUp);
    }

    private static Keys keysOf(JsonParser parser) throws IOException {
        Keys keys = new Keys();
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            keys.add(key);
            keys.holdSingleValues &= parser.nextToken().isScalarValue();
            parser.skipChildren();
        }
        return keys;
    }
}

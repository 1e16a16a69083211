package scanlab.engine.format.parquet.footer;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.Type;

/**
 * The schema that Arrow's writers (pyarrow, pandas, Polars) add to a file's key-value metadata. It says what Parquet's own
 * types cannot: the zone of a timestamp, the unit of a duration, that text is a category. The numbers here are those of
 * Arrow's {@code Message.fbs} and {@code Schema.fbs}.
 */
public final class ArrowSchema {
    static final String KEY = "ARROW:schema";

    private static final int MESSAGE_HEADER = 2;
    private static final int SCHEMA_FIELDS = 1;
    private static final int FIELD_TYPE_TAG = 2;
    private static final int FIELD_TYPE = 3;
    private static final int FIELD_DICTIONARY = 4;
    private static final int FIELD_CHILDREN = 5;
    private static final int FIELD_METADATA = 6;
    private static final int TIMESTAMP_ZONE = 1;
    private static final int DICTIONARY_IS_ORDERED = 2;
    private static final int TAG_OF_TIMESTAMP = 10;
    private static final int TAG_OF_DURATION = 18;
    private static final List<String> UNITS = List.of("s", "ms", "us", "ns");

    /**
     * What the schema adds to one leaf's type. Text is empty where it adds nothing.
     *
     * @param unit what a number stands for: {@code duration[s]}, or an extension type such as {@code pandas.period}
     */
    public record Hints(String zone, String unit, boolean isCategory, boolean isOrdered) {
        static final Hints NONE = new Hints("", "", false, false);
    }

    private ArrowSchema() {}

    /** By the leaves' numbers. There are none if the schema is damaged, and none for a part that does not fit the file. */
    static Map<Integer, Hints> hints(String encoded, SchemaNode root) {
        Map<Integer, Hints> hints = new HashMap<>();
        try {
            collect(schemaIn(Base64.getMimeDecoder().decode(encoded)).tables(SCHEMA_FIELDS), root, "", hints);
            return hints;
        } catch (IllegalArgumentException | IndexOutOfBoundsException damaged) {
            return Map.of();
        }
    }

    /**
     * The schema of a file with only some of the columns. Arrow matches fields by position, so it must change with them.
     *
     * @param kept for the root and each struct, the children that stay, in their new order
     */
    static Optional<String> keeping(String encoded, SchemaNode root, Function<SchemaNode, List<SchemaNode>> kept) {
        try {
            byte[] bytes = Base64.getMimeDecoder().decode(encoded);
            keep(schemaIn(bytes), SCHEMA_FIELDS, root, kept);
            return Optional.of(Base64.getEncoder().encodeToString(bytes));
        } catch (IllegalArgumentException | IndexOutOfBoundsException damaged) {
            return Optional.empty();
        }
    }

    /** The message follows its length, before which all but the oldest writers put -1. */
    private static FlatTable schemaIn(byte[] message) {
        ByteBuffer bytes = ByteBuffer.wrap(message).order(ByteOrder.LITTLE_ENDIAN);
        return FlatTable.from(bytes, bytes.getInt(0) == -1 ? 2 * Integer.BYTES : Integer.BYTES)
                .table(MESSAGE_HEADER)
                .orElseThrow(IllegalArgumentException::new);
    }

    /** @param around the extension types of the structs and lists above these fields, such as {@code pandas.interval} */
    private static void collect(List<FlatTable> fields, SchemaNode parent, String around, Map<Integer, Hints> hints) {
        for (int index = 0; fields.size() == parent.children().size() && index < fields.size(); index++) {
            SchemaNode node = parent.children().get(index);
            // Parquet puts a repeated group between a list and its item, and Arrow does not. Both have one in a map.
            boolean isList = node.element().converted_type == ConvertedType.LIST
                    && node.children().size() == 1;
            if (node.isLeaf()) {
                hints.put(node.firstLeaf(), hintsOf(fields.get(index), node, around));
            } else {
                collect(
                        fields.get(index).tables(FIELD_CHILDREN),
                        isList ? node.children().get(0) : node,
                        around + extensionOf(fields.get(index)),
                        hints);
            }
        }
    }

    private static Hints hintsOf(FlatTable field, SchemaNode leaf, String around) {
        int tag = field.smallNumber(FIELD_TYPE_TAG, 0);
        FlatTable type = field.table(FIELD_TYPE).orElseThrow(IllegalArgumentException::new);
        // Arrow reads only text and bytes back as a dictionary.
        Optional<FlatTable> dictionary =
                field.table(FIELD_DICTIONARY).filter(any -> leaf.element().type == Type.BYTE_ARRAY);
        return new Hints(
                tag == TAG_OF_TIMESTAMP ? type.text(TIMESTAMP_ZONE) : "",
                around
                        + extensionOf(field)
                        + (tag == TAG_OF_DURATION ? "duration[" + UNITS.get(type.smallNumber(0, 1)) + "]" : ""),
                dictionary.isPresent(),
                dictionary.isPresent() && dictionary.get().smallNumber(DICTIONARY_IS_ORDERED, 0) != 0);
    }

    private static String extensionOf(FlatTable field) {
        Map<String, String> metadata = new HashMap<>();
        field.tables(FIELD_METADATA).forEach(pair -> metadata.put(pair.text(0), pair.text(1)));
        String name = metadata.getOrDefault("ARROW:extension:name", "");
        // These two only repeat Parquet's own annotations.
        return name.equals("arrow.uuid") || name.equals("arrow.json")
                ? ""
                : name + metadata.getOrDefault("ARROW:extension:metadata", "");
    }

    private static void keep(
            FlatTable parent, int field, SchemaNode node, Function<SchemaNode, List<SchemaNode>> kept) {
        List<FlatTable> fields = parent.tables(field);
        if (fields.size() != node.children().size()) {
            throw new IllegalArgumentException("The Arrow schema is that of another file");
        }
        IdentityHashMap<SchemaNode, FlatTable> fieldOf = new IdentityHashMap<>();
        node.children().forEach(child -> fieldOf.put(child, fields.get(fieldOf.size())));
        List<FlatTable> staying = new ArrayList<>();
        for (SchemaNode child : kept.apply(node)) {
            FlatTable table = requireNonNull(fieldOf.get(child));
            staying.add(table);
            if (child.isStruct()) {
                keep(table, FIELD_CHILDREN, child, kept);
            }
        }
        parent.keepTables(field, staying);
    }
}

package scanlab.engine.column;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import scanlab.engine.error.TypeMismatchException;

/** Makes a stored table smaller without changing a value: narrower integers, and text as dictionary codes. */
public final class Compactor {
    /** Long enough that array headers do not show in the size, short enough to share out among threads. */
    private static final int SEGMENT_ROWS = 1 << 16;

    private Compactor() {}

    /** A table in its new form. */
    public record Compacted(Schema schema, List<Segment> segments) {}

    /** Gives each integer and decimal column the narrowest type that holds all its values. */
    public static Compacted narrow(Schema schema, List<Segment> segments) {
        return rewrite(schema, segments, true, column -> false);
    }

    /** Codes the named text columns, or all if none is named, whether or not that makes them smaller. */
    public static Compacted dictionaryEncode(Schema schema, List<Segment> segments, List<String> columns) {
        List<Integer> chosen = columns.stream().map(schema::indexOf).toList();
        for (int column : chosen) {
            if (!schema.field(column).type().isTextOrBytes()) {
                throw new TypeMismatchException(
                        "Only text can be dictionary-coded, and not " + schema.field(column) + ".");
            }
        }
        return rewrite(schema, segments, false, column -> chosen.isEmpty() || chosen.contains(column));
    }

    /** Narrows, and codes the text columns in which the average value comes at least twice. */
    public static Compacted compact(Schema schema, List<Segment> segments) {
        return rewrite(schema, segments, true, column -> repeats(segments, column));
    }

    /** Bytes of heap that one column holds over all segments, with each of its dictionaries counted once. */
    public static long heapBytes(List<Segment> segments, int column) {
        Set<TextValues> dictionaries = Collections.newSetFromMap(new IdentityHashMap<>());
        long bytes = 0;
        for (Segment segment : segments) {
            Column stored = segment.columns().get(column);
            bytes += stored.heapBytes();
            if (stored instanceof DictionaryColumn coded && dictionaries.add(coded.dictionary())) {
                bytes += coded.dictionary().heapBytes();
            }
        }
        return bytes;
    }

    private static Compacted rewrite(Schema schema, List<Segment> segments, boolean narrow, IntPredicate shouldCode) {
        List<List<Segment>> groups = inGroups(segments);
        List<Field> fields = new ArrayList<>();
        List<List<Column>> columns = new ArrayList<>();
        for (int index = 0; index < schema.size(); index++) {
            Field field = schema.field(index);
            DataType type = narrow ? narrowestType(segments, index, field.type()) : field.type();
            fields.add(field.withType(type));
            boolean coded = type.isTextOrBytes() && (isAllCodes(segments, index) || shouldCode.test(index));
            columns.add(coded ? encode(groups, index) : copy(groups, index, type));
        }
        List<Segment> rewritten = new ArrayList<>();
        for (List<Segment> group : groups) {
            int position = rewritten.size();
            rewritten.add(new Segment(
                    rowsOf(group),
                    columns.stream().map(parts -> parts.get(position)).toList()));
        }
        return new Compacted(new Schema(fields, schema.zone()), rewritten);
    }

    /** Neighbouring segments that will become one. */
    private static List<List<Segment>> inGroups(List<Segment> segments) {
        List<List<Segment>> groups = new ArrayList<>();
        int rows = SEGMENT_ROWS;
        for (Segment segment : segments) {
            if (rows >= SEGMENT_ROWS) {
                groups.add(new ArrayList<>());
                rows = 0;
            }
            groups.get(groups.size() - 1).add(segment);
            rows += segment.rows();
        }
        return groups;
    }

    private static DataType narrowestType(List<Segment> segments, int column, DataType type) {
        if (!type.isExact()) {
            return type;
        }
        long min = 0;
        long max = 0;
        for (Segment segment : segments) {
            if (!(read(segment, column) instanceof LongValues values)) {
                return type;
            }
            for (int row = 0; row < values.size(); row++) {
                min = Math.min(min, values.longs()[row]);
                max = Math.max(max, values.longs()[row]);
            }
        }
        if (type.isInteger()) {
            return DataType.narrowestInteger(min, max);
        }
        int digits = Math.max(
                BigDecimal.valueOf(min).precision(), BigDecimal.valueOf(max).precision());
        return DataType.decimal(Math.max(digits, type.scale()), type.scale());
    }

    private static boolean repeats(List<Segment> segments, int column) {
        long rows = segments.stream().mapToLong(Segment::rows).sum();
        TextDictionary distinct = new TextDictionary();
        for (int index = 0; index < segments.size() && distinct.size() <= rows / 2; index++) {
            codesOf(segments.get(index), column, distinct);
        }
        return distinct.size() <= rows / 2;
    }

    /** A column that is all codes stays so: writing it out as plain text would undo the saving. */
    private static boolean isAllCodes(List<Segment> segments, int column) {
        return segments.stream().allMatch(segment -> segment.columns().get(column) instanceof DictionaryColumn);
    }

    private static List<Column> copy(List<List<Segment>> groups, int column, DataType type) {
        ValuesBuilder joined = new ValuesBuilder(type);
        List<Column> parts = new ArrayList<>();
        for (List<Segment> group : groups) {
            joined.reset(0);
            group.forEach(segment -> joined.append(read(segment, column)));
            parts.add(Column.copyOf(joined.values(), type));
        }
        return parts;
    }

    /** Two passes, because the width of a code is known only when the dictionary is whole. */
    private static List<Column> encode(List<List<Segment>> groups, int column) {
        TextDictionary distinct = new TextDictionary();
        groups.forEach(group -> group.forEach(segment -> codesOf(segment, column, distinct)));
        TextValues dictionary = new TextColumn(distinct.entries()).read(0, Selection.all(distinct.size()), null);
        CodedValues coded = new CodedValues();
        List<Column> parts = new ArrayList<>();
        for (List<Segment> group : groups) {
            int[] codes = coded.reset(dictionary, rowsOf(group));
            int filled = 0;
            for (Segment segment : group) {
                System.arraycopy(codesOf(segment, column, distinct), 0, codes, filled, segment.rows());
                filled += segment.rows();
            }
            parts.add(new DictionaryColumn(coded));
        }
        return parts;
    }

    private static int[] codesOf(Segment segment, int column, TextDictionary distinct) {
        int[] codes = new int[segment.rows()];
        distinct.assign(TextValues.plain(read(segment, column), new TextValues()), codes);
        return codes;
    }

    private static Values read(Segment segment, int column) {
        return segment.columns().get(column).read(0, Selection.all(segment.rows()), null);
    }

    private static int rowsOf(List<Segment> group) {
        return group.stream().mapToInt(Segment::rows).sum();
    }
}

package scanlab.engine.tools.inspect;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Column;
import scanlab.engine.column.Compactor;
import scanlab.engine.column.DataType;
import scanlab.engine.column.DictionaryColumn;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.Field;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.column.WideValues;

/** Works out one column's profile from two streams: its rows, and its distinct values with their counts. */
final class ColumnTally {

    private final Field field;
    private final DataType type;
    private final int mostKeptBytes;

    private final List<String> keptTexts = new ArrayList<>();

    private long rows;
    private long nulls;
    private long distinct;
    private long textBytes;
    private long distinctTextBytes;
    private boolean hasLetters;
    private @Nullable Object min;
    private @Nullable Object max;

    /** Where the current batch of groups has its least and greatest value; -1 before its first. */
    private int least = -1;

    private int greatest = -1;

    private long bytesAsRead;
    private boolean isAllCodes = true;
    private @Nullable TextValues lastDictionary;

    /** @param mostKeptBytes up to this much distinct text is kept, so that lookalikes can be sought in memory */
    ColumnTally(Field field, int mostKeptBytes) {
        this.field = field;
        this.mostKeptBytes = mostKeptBytes;
        type = field.type();
    }

    /** Takes rows as a table in memory would hold them, and weighs them. */
    void addRows(Segment segment, int column) {
        Column stored = segment.columns().get(column);
        TextValues dictionary = stored instanceof DictionaryColumn coded ? coded.dictionary() : null;
        boolean isNewDictionary = dictionary != null && !dictionary.equals(lastDictionary);
        bytesAsRead += isNewDictionary ? Compactor.heapBytes(List.of(segment), column) : stored.heapBytes();
        isAllCodes &= dictionary != null;
        lastDictionary = dictionary;
    }

    /** Takes one row of a batch of distinct values, in which text is {@link ShortenedText}. */
    void addGroup(Values values, int row, long count) {
        rows += count;
        if (values.isNull(row)) {
            nulls += count;
            return;
        }
        distinct++;
        least = least < 0 || compare(values, row, least) < 0 ? row : least;
        greatest = greatest < 0 || compare(values, row, greatest) > 0 ? row : greatest;
        if (values instanceof TextValues text) {
            addText(text, row, count);
        }
    }

    /** Ends the batch from which {@link #addGroup} took rows, if it took any. */
    void endBatch(Values values) {
        if (least >= 0) {
            widenRange(objectAt(values, least), objectAt(values, greatest));
            least = -1;
            greatest = -1;
        }
    }

    private Object objectAt(Values values, int row) {
        return requireNonNull(
                values instanceof TextValues text
                        ? ShortenedText.startOf(text, row).get(0, type)
                        : values.get(row, type));
    }

    private void addText(TextValues text, int row, long count) {
        int length = ShortenedText.wholeLength(text, row);
        textBytes += length * count;
        distinctTextBytes += length;
        for (int at = text.starts()[row]; !hasLetters && at < text.ends()[row]; at++) {
            hasLetters = (text.bytes()[at] & 0xFF) >= 'A';
        }
        if (distinctTextBytes <= mostKeptBytes) {
            keptTexts.add(text.string(row));
        }
    }

    private void widenRange(Object low, Object high) {
        Values ends = JavaValues.toValues(Arrays.asList(low, min, high, max), type);
        min = min == null || compare(ends, 0, 1) < 0 ? low : min;
        max = max == null || compare(ends, 2, 3) > 0 ? high : max;
    }

    private static int compare(Values values, int row, int other) {
        if (values instanceof LongValues longs) {
            return Long.compare(longs.longs()[row], longs.longs()[other]);
        }
        if (values instanceof DoubleValues doubles) {
            return Double.compare(doubles.doubles()[row], doubles.doubles()[other]);
        }
        return values instanceof TextValues text
                ? text.compare(row, text, other)
                : WideValues.unscaled(values, row).compareTo(WideValues.unscaled(values, other));
    }

    boolean mayHaveLookalikes() {
        return type.equals(DataType.TEXT) && hasLetters;
    }

    /** All the distinct texts, if they were few enough to keep. */
    Optional<List<String>> distinctTexts() {
        return distinctTextBytes <= mostKeptBytes ? Optional.of(keptTexts) : Optional.empty();
    }

    ColumnProfile profile() {
        long entries = distinct + Math.min(nulls, 1);
        boolean isCoded = type.isTextOrBytes() && rows > 0 && (isAllCodes || entries <= rows / 2);
        List<List<@Nullable Object>> range = List.of(Collections.singletonList(min), Collections.singletonList(max));
        Schema schema = Schema.of(field);
        Segment ends = Segment.ofRows(range, schema);
        DataType narrowest =
                Compactor.narrow(schema, List.of(ends)).schema().field(0).type();
        CompactSize size = new CompactSize(rows, nulls > 0);
        long compactBytes;
        if (type.isTextOrBytes()) {
            compactBytes = isCoded ? size.ofCodes(entries, distinctTextBytes) : size.ofText(textBytes);
        } else {
            boolean passes64Bits = ends.readInto(new Batch(1)).column(0) instanceof WideValues;
            compactBytes = size.ofNumbers(passes64Bits ? 2 * Long.BYTES : narrowest.storedWidth());
        }
        return new ColumnProfile(field, nulls, distinct, min, max, bytesAsRead, narrowest, isCoded, compactBytes);
    }
}

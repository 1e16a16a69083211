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
    /** Up to this much text, lookalikes are sought in memory. */
    private static final int MAX_KEPT_BYTES = 1 << 15;

    private final Field field;
    private final DataType type;
    private final Batch groups = new Batch(2);
    private final TextValues decoded = new TextValues();
    private final List<String> keptTexts = new ArrayList<>();

    private long rows;
    private long nulls;
    private long distinct;
    private long textBytes;
    private long distinctTextBytes;
    private boolean hasLetters;
    private @Nullable Object min;
    private @Nullable Object max;

    private long bytesAsRead;
    private boolean isAllCodes = true;
    private @Nullable TextValues lastDictionary;

    ColumnTally(Field field) {
        this.field = field;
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

    /** Takes pairs of a value and its count. */
    void addGroups(Segment segment) {
        segment.readInto(groups);
        Values values = type.isTextOrBytes() ? TextValues.plain(groups.column(0), decoded) : groups.column(0);
        long[] counts = ((LongValues) groups.column(1)).longs();
        int least = -1;
        int greatest = -1;
        for (int row = 0; row < segment.rows(); row++) {
            rows += counts[row];
            if (values.isNull(row)) {
                nulls += counts[row];
                continue;
            }
            distinct++;
            least = least < 0 || compare(values, row, least) < 0 ? row : least;
            greatest = greatest < 0 || compare(values, row, greatest) > 0 ? row : greatest;
            if (values instanceof TextValues text) {
                addText(text, row, counts[row]);
            }
        }
        if (least >= 0) {
            widenRange(requireNonNull(values.get(least, type)), requireNonNull(values.get(greatest, type)));
        }
    }

    private void addText(TextValues text, int row, long count) {
        textBytes += text.length(row) * count;
        distinctTextBytes += text.length(row);
        for (int at = text.starts()[row]; !hasLetters && at < text.ends()[row]; at++) {
            hasLetters = (text.bytes()[at] & 0xFF) >= 'A';
        }
        if (distinctTextBytes <= MAX_KEPT_BYTES) {
            keptTexts.add(text.string(row));
        }
    }

    private void widenRange(Object least, Object greatest) {
        Values ends = JavaValues.toValues(Arrays.asList(least, min, greatest, max), type);
        min = min == null || compare(ends, 0, 1) < 0 ? least : min;
        max = max == null || compare(ends, 2, 3) > 0 ? greatest : max;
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
        return distinctTextBytes <= MAX_KEPT_BYTES ? Optional.of(keptTexts) : Optional.empty();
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

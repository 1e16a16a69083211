package scanlab.benchmarks.builtin.parquet;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.builtin.simple.ColumnComparison;
import scanlab.engine.column.DataType;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.ValueOrder;
import scanlab.engine.expr.Operator;

/**
 * A few thousand values of one column, filled by parquet-java's column API with no object for each. Every value is a
 * long: a number's units, a double's bits, or a code for a text. A dictionary's text is decoded once, not once a row.
 */
final class ColumnBuffer extends PrimitiveConverter {
    static final int ROWS = 4096;

    final long[] values = new long[ROWS];
    final boolean[] nulls = new boolean[ROWS];

    private final StoredValues meaning;
    private final List<Object> texts = new ArrayList<>();
    private final Map<Binary, Integer> codes = new HashMap<>();
    private final Map<ColumnComparison, BitSet> passingCodes = new HashMap<>();
    private int[] codeOfDictionaryId = new int[0];
    private int row;

    ColumnBuffer(StoredValues meaning) {
        this.meaning = meaning;
    }

    void fill(ColumnReader reader, int rows) {
        int present = reader.getDescriptor().getMaxDefinitionLevel();
        for (row = 0; row < rows; row++) {
            nulls[row] = reader.getCurrentDefinitionLevel() < present;
            if (!nulls[row]) {
                reader.writeCurrentValueToConverter();
            }
            reader.consume();
        }
    }

    boolean isCoded() {
        return meaning.type().isTextOrBytes();
    }

    /** Prepares to test a comparison on each text once, when it is first met. */
    void expect(ColumnComparison filter) {
        passingCodes.put(filter, new BitSet());
    }

    /** Keeps, of {@code selected[0..count)}, the rows that pass, and returns how many they are. */
    int keep(ColumnComparison filter, int[] selected, int count) {
        LongPredicate test = testOf(filter);
        int kept = 0;
        for (int index = 0; index < count; index++) {
            int candidate = selected[index];
            selected[kept] = candidate;
            kept += !nulls[candidate] && test.test(values[candidate]) ? 1 : 0;
        }
        return kept;
    }

    private LongPredicate testOf(ColumnComparison filter) {
        Operator operator = filter.operator();
        if (filter.value() instanceof Long constant) {
            return units -> operator.holds(Long.compare(units, constant));
        }
        if (filter.value() instanceof Double constant) {
            return bits -> operator.holds(Double.compare(Double.longBitsToDouble(bits), constant + 0.0));
        }
        BitSet passing = requireNonNull(passingCodes.get(filter));
        return code -> passing.get((int) code);
    }

    double doubleAt(int at) {
        DataType type = meaning.type();
        return type.isExact() ? values[at] / Math.pow(10, type.scale()) : Double.longBitsToDouble(values[at]);
    }

    @Nullable
    Object objectAt(int at) {
        if (nulls[at]) {
            return null;
        }
        if (isCoded()) {
            return texts.get((int) values[at]);
        }
        if (meaning.type().equals(DataType.FLOAT)) {
            return (float) doubleAt(at);
        }
        return meaning.type().equals(DataType.DOUBLE)
                ? (Object) doubleAt(at)
                : JavaValues.fromLong(values[at], meaning.type());
    }

    @Override
    public boolean hasDictionarySupport() {
        return isCoded();
    }

    /** Each row group has a dictionary of its own, so its ids are turned into codes that hold for the whole file. */
    @Override
    public void setDictionary(Dictionary dictionary) {
        codeOfDictionaryId = IntStream.rangeClosed(0, dictionary.getMaxId())
                .map(id -> codeOf(dictionary.decodeToBinary(id)))
                .toArray();
    }

    @Override
    public void addValueFromDictionary(int id) {
        values[row] = codeOfDictionaryId[id];
    }

    /** Also called for text, once a chunk's dictionary has grown too large and its later pages are plain. */
    @Override
    public void addBinary(Binary value) {
        if (isCoded()) {
            values[row] = codeOf(value);
        } else if (meaning.type().equals(DataType.FLOAT)) {
            addFloat((Float) meaning.objectOf(value));
        } else {
            values[row] = JavaValues.toLong(meaning.objectOf(value), meaning.type());
        }
    }

    @Override
    public void addInt(int value) {
        values[row] = meaning.unitsOf(value);
    }

    @Override
    public void addLong(long value) {
        values[row] = meaning.unitsOf(value);
    }

    @Override
    public void addBoolean(boolean value) {
        values[row] = value ? 1 : 0;
    }

    @Override
    public void addFloat(float value) {
        addDouble(value);
    }

    @Override
    public void addDouble(double value) {
        // Adding zero turns -0.0 into 0.0, so that equal values have equal bits.
        values[row] = Double.doubleToLongBits(value + 0.0);
    }

    private int codeOf(Binary stored) {
        Integer known = codes.get(stored);
        if (known != null) {
            return known;
        }
        int code = texts.size();
        Object text = meaning.objectOf(stored);
        texts.add(text);
        codes.put(Binary.fromConstantByteArray(stored.getBytes()), code);
        passingCodes.forEach((filter, passing) ->
                passing.set(code, filter.operator().holds(ValueOrder.compare(text, filter.value()))));
        return code;
    }
}

package scanlab.engine.column;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Text or bytes as positions in a dictionary. Operators work something out once for each entry and remember it for as
 * long as they see the same dictionary object, so a dictionary never changes once it is handed out.
 *
 * <p>A null row is a code like any other: it points at a null entry. Entries need not be distinct, sorted or used.
 */
public final class CodedValues extends Values {
    private TextValues dictionary = new TextValues();
    private int[] codes = new int[0];
    private boolean maskIsCurrent;

    /** Starts over with {@code size} rows and returns the array of codes to fill. */
    public int[] reset(TextValues dictionary, int size) {
        if (codes.length < size) {
            codes = new int[capacityFor(size)];
        }
        this.dictionary = dictionary;
        maskIsCurrent = false;
        resize(size);
        return codes;
    }

    public TextValues dictionary() {
        return dictionary;
    }

    public int[] codes() {
        return codes;
    }

    @Override
    public boolean @Nullable [] nulls() {
        if (!maskIsCurrent) {
            gatherNulls(dictionary, codes, size());
            maskIsCurrent = true;
        }
        return super.nulls();
    }

    @Override
    public boolean isNull(int row) {
        return dictionary.isNull(codes[row]);
    }

    @Override
    public CodedValues gather(int[] rows, int count, @Nullable Values reuse) {
        CodedValues result = reuse instanceof CodedValues same ? same : new CodedValues();
        int[] from = codes;
        int[] to = result.reset(dictionary, count);
        for (int i = 0; i < count; i++) {
            to[i] = from[rows[i]];
        }
        return result;
    }

    @Override
    void resetTo(int size) {
        reset(dictionary, size);
    }

    @Override
    void reserve(int capacity) {
        if (codes.length < capacity) {
            codes = Arrays.copyOf(codes, capacity);
        }
    }

    @Override
    Object box(int row, DataType type) {
        return dictionary.box(codes[row], type);
    }

    @Override
    void clear(int row) {
        throw new IllegalStateException("A coded row is made null by giving it the code of a null entry");
    }
}

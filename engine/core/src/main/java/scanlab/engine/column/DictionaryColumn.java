package scanlab.engine.column;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Stored text as codes into a shared dictionary: one byte a row for up to 256 entries, two up to 65,536, else four. */
public final class DictionaryColumn implements Column {
    private final TextValues dictionary;
    private final Object codes;
    private final long codeBytes;

    DictionaryColumn(CodedValues values) {
        dictionary = values.dictionary();
        int size = values.size();
        int[] from = values.codes();
        if (dictionary.size() <= 1 << Byte.SIZE) {
            byte[] bytes = new byte[size];
            for (int i = 0; i < size; i++) {
                bytes[i] = (byte) from[i];
            }
            codes = bytes;
            codeBytes = HeapSize.ofArray(size, Byte.BYTES);
        } else if (dictionary.size() <= 1 << Character.SIZE) {
            char[] chars = new char[size];
            for (int i = 0; i < size; i++) {
                chars[i] = (char) from[i];
            }
            codes = chars;
            codeBytes = HeapSize.ofArray(size, Character.BYTES);
        } else {
            codes = Arrays.copyOf(from, size);
            codeBytes = HeapSize.ofArray(size, Integer.BYTES);
        }
    }

    public TextValues dictionary() {
        return dictionary;
    }

    @Override
    public CodedValues read(int offset, Selection selection, @Nullable Values reuse) {
        CodedValues result = reuse instanceof CodedValues same ? same : new CodedValues();
        int count = selection.count();
        if (codes instanceof byte[] bytes && selection.isDense()) {
            result.resetOver(dictionary, bytes, offset, count);
            return result;
        }
        int[] to = result.reset(dictionary, count);
        int[] rows = selection.rows();
        if (codes instanceof byte[] bytes) {
            for (int i = 0; i < count; i++) {
                to[i] = bytes[offset + rows[i]] & 0xFF;
            }
        } else if (codes instanceof char[] chars) {
            for (int i = 0; i < count; i++) {
                to[i] = chars[offset + rows[i]];
            }
        } else {
            int[] ints = (int[]) codes;
            for (int i = 0; i < count; i++) {
                to[i] = ints[offset + rows[i]];
            }
        }
        return result;
    }

    @Override
    public long heapBytes() {
        return HeapSize.ofObject(2 * HeapSize.REFERENCE + Long.BYTES) + codeBytes;
    }
}

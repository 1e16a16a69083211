package scanlab.engine.column;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Text or bytes as ranges of one byte array. The array is either borrowed ({@link #resetOver}), such as the block of a
 * CSV file, which spares a copy; or this object's own ({@link #reset} and {@link #set}).
 */
public final class TextValues extends Values {
    /** The array goes on for this many bytes past every value's end, so a loop may read whole words. */
    public static final int PADDING = 16;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private byte[] own = new byte[PADDING];
    private int ownUsed;
    private byte[] bytes = own;
    private int[] starts = new int[0];
    private int[] ends = new int[0];

    /** Eight bytes at once, the first of them lowest. */
    public static long wordAt(byte[] bytes, int position) {
        return (long) WORDS.get(bytes, position);
    }

    public static void putWord(byte[] bytes, int position, long word) {
        WORDS.set(bytes, position, word);
    }

    /** Copies between padded arrays, and may overwrite the padding. For short values two words beat a call. */
    public static void copyPadded(byte[] from, int start, byte[] to, int position, int length) {
        if (length <= PADDING) {
            putWord(to, position, wordAt(from, start));
            putWord(to, position + Long.BYTES, wordAt(from, start + Long.BYTES));
        } else {
            System.arraycopy(from, start, to, position, length);
        }
    }

    /** Like {@link #wordAt}, with zeros after the first {@code length} bytes. */
    public static long prefixAt(byte[] bytes, int position, int length) {
        // Two half shifts, because Java takes a shift by 64 as a shift by 0.
        int halfBits = Math.min(length, Long.BYTES) << 2;
        return wordAt(bytes, position) & ~(-1L << halfBits << halfBits);
    }

    /** Starts over with {@code size} rows that point into {@code borrowed}; fill {@link #starts} and {@link #ends}. */
    public void resetOver(byte[] borrowed, int size) {
        if (starts.length < size) {
            starts = new int[capacityFor(size)];
            ends = new int[starts.length];
        }
        bytes = borrowed;
        resize(size);
    }

    /** Starts over with {@code size} rows; give each one a value with {@link #set} or {@link #setNull}. */
    public void reset(int size) {
        resetOver(own, size);
        ownUsed = 0;
    }

    public void set(int row, byte[] source, int from, int to) {
        int start = allocate(row, to - from);
        System.arraycopy(source, from, own, start, to - from);
    }

    public void set(int row, String text) {
        byte[] utf8 = text.getBytes(UTF_8);
        set(row, utf8, 0, utf8.length);
    }

    public void copy(int row, TextValues source, int sourceRow) {
        int length = source.length(sourceRow);
        int start = allocate(row, length);
        copyPadded(source.bytes, source.starts[sourceRow], own, start, length);
    }

    /** Gives back the end of the latest {@link #allocate}, for a writer that only knew the most it might need. */
    public void trim(int row, int end) {
        ends[row] = end;
        ownUsed = end;
    }

    /** Bytes of text that have been copied in since {@link #reset}. */
    public int ownBytes() {
        return ownUsed;
    }

    /** Bytes of heap that this object holds, with the array that it points into. */
    long heapBytes() {
        return HeapSize.ofObject(5 * HeapSize.REFERENCE + 2 * Integer.BYTES + 1)
                + HeapSize.ofArray(bytes.length, Byte.BYTES)
                + (own == bytes ? 0 : HeapSize.ofArray(own.length, Byte.BYTES))
                + 2 * HeapSize.ofArray(starts.length, Integer.BYTES)
                + HeapSize.ofArray(nulls() == null ? 0 : starts.length, 1);
    }

    /** Makes room for a row's value and returns where in {@link #bytes} to write it. */
    public int allocate(int row, int length) {
        int start = ownUsed;
        ownUsed = Math.addExact(start, length);
        if (own.length - PADDING < ownUsed) {
            own = Arrays.copyOf(own, Math.max(ownUsed + PADDING, own.length * 2));
            bytes = own;
        }
        starts[row] = start;
        ends[row] = ownUsed;
        return start;
    }

    public byte[] bytes() {
        return bytes;
    }

    public int[] starts() {
        return starts;
    }

    /** Where each value stops: one past its last byte. */
    public int[] ends() {
        return ends;
    }

    /** In bytes. */
    public int length(int row) {
        return ends[row] - starts[row];
    }

    public String string(int row) {
        return new String(bytes, starts[row], ends[row] - starts[row], UTF_8);
    }

    /** Orders by unsigned bytes, which for UTF-8 is by code point. */
    public int compare(int row, TextValues other, int otherRow) {
        return Arrays.compareUnsigned(
                bytes, starts[row], ends[row], other.bytes, other.starts[otherRow], other.ends[otherRow]);
    }

    /** Text of either form as ranges: {@code values} itself, or its codes looked up into {@code scratch}. */
    public static TextValues plain(Values values, TextValues scratch) {
        return values instanceof CodedValues coded
                ? coded.dictionary().gather(coded.codes(), coded.size(), scratch)
                : (TextValues) values;
    }

    @Override
    public TextValues gather(int[] rows, int count, @Nullable Values reuse) {
        TextValues result = reuse instanceof TextValues same ? same : new TextValues();
        result.resetOver(bytes, count);
        for (int i = 0; i < count; i++) {
            result.starts[i] = starts[rows[i]];
            result.ends[i] = ends[rows[i]];
        }
        result.gatherNulls(this, rows, count);
        return result;
    }

    @Override
    void resetTo(int size) {
        reset(size);
    }

    @Override
    void reserve(int capacity) {
        if (starts.length < capacity) {
            starts = Arrays.copyOf(starts, capacity);
            ends = Arrays.copyOf(ends, capacity);
        }
    }

    @Override
    Object box(int row, DataType type) {
        return type.kind() == DataType.Kind.BYTES
                ? ByteBuffer.wrap(Arrays.copyOfRange(bytes, starts[row], ends[row]))
                : string(row);
    }

    @Override
    void clear(int row) {
        starts[row] = 0;
        ends[row] = 0;
    }
}

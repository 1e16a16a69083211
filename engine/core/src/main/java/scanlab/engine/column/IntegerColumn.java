package scanlab.engine.column;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Integers, and the types that are integers underneath, in an array of 1, 2, 4 or 8 bytes a value. */
final class IntegerColumn implements Column {
    private final Object array;
    private final long arrayBytes;
    private final NullMask nulls;

    private IntegerColumn(Object array, long arrayBytes, NullMask nulls) {
        this.array = array;
        this.arrayBytes = arrayBytes;
        this.nulls = nulls;
    }

    static IntegerColumn copyOf(LongValues values, int width) {
        Object array = narrow(values.longs(), values.size(), width);
        return new IntegerColumn(array, HeapSize.ofArray(values.size(), width), NullMask.of(values));
    }

    private static Object narrow(long[] longs, int size, int width) {
        if (width == Byte.BYTES) {
            byte[] bytes = new byte[size];
            for (int i = 0; i < size; i++) {
                bytes[i] = (byte) longs[i];
            }
            return bytes;
        }
        if (width == Short.BYTES) {
            short[] shorts = new short[size];
            for (int i = 0; i < size; i++) {
                shorts[i] = (short) longs[i];
            }
            return shorts;
        }
        if (width == Integer.BYTES) {
            int[] ints = new int[size];
            for (int i = 0; i < size; i++) {
                ints[i] = (int) longs[i];
            }
            return ints;
        }
        return Arrays.copyOf(longs, size);
    }

    @Override
    public LongValues read(int offset, Selection selection, @Nullable Values reuse) {
        LongValues result = reuse instanceof LongValues same ? same : new LongValues();
        long[] to = result.reset(selection.count());
        if (selection.isDense()) {
            widen(offset, to, selection.count());
        } else {
            gather(offset, selection.rows(), to, selection.count());
        }
        nulls.readInto(result, offset, selection);
        return result;
    }

    private void widen(int offset, long[] to, int count) {
        if (array instanceof byte[] bytes) {
            for (int i = 0; i < count; i++) {
                to[i] = bytes[offset + i];
            }
        } else if (array instanceof short[] shorts) {
            for (int i = 0; i < count; i++) {
                to[i] = shorts[offset + i];
            }
        } else if (array instanceof int[] ints) {
            for (int i = 0; i < count; i++) {
                to[i] = ints[offset + i];
            }
        } else {
            System.arraycopy(array, offset, to, 0, count);
        }
    }

    private void gather(int offset, int[] rows, long[] to, int count) {
        if (array instanceof byte[] bytes) {
            for (int i = 0; i < count; i++) {
                to[i] = bytes[offset + rows[i]];
            }
        } else if (array instanceof short[] shorts) {
            for (int i = 0; i < count; i++) {
                to[i] = shorts[offset + rows[i]];
            }
        } else if (array instanceof int[] ints) {
            for (int i = 0; i < count; i++) {
                to[i] = ints[offset + rows[i]];
            }
        } else {
            long[] longs = (long[]) array;
            for (int i = 0; i < count; i++) {
                to[i] = longs[offset + rows[i]];
            }
        }
    }

    @Override
    public long heapBytes() {
        return HeapSize.ofObject(2 * HeapSize.REFERENCE + Long.BYTES) + arrayBytes + nulls.heapBytes();
    }
}

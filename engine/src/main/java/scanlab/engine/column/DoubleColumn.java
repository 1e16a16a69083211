package scanlab.engine.column;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Stored floating-point numbers. */
final class DoubleColumn implements Column {
    private final double[] doubles;
    private final NullMask nulls;

    DoubleColumn(DoubleValues values) {
        doubles = Arrays.copyOf(values.doubles(), values.size());
        nulls = NullMask.of(values);
    }

    @Override
    public DoubleValues read(int offset, Selection selection, @Nullable Values reuse) {
        DoubleValues result = reuse instanceof DoubleValues same ? same : new DoubleValues();
        double[] to = result.reset(selection.count());
        int[] rows = selection.rows();
        for (int i = 0; i < selection.count(); i++) {
            to[i] = doubles[offset + rows[i]];
        }
        nulls.readInto(result, offset, selection);
        return result;
    }

    @Override
    public long heapBytes() {
        return HeapSize.ofObject(2 * HeapSize.REFERENCE)
                + HeapSize.ofArray(doubles.length, Double.BYTES)
                + nulls.heapBytes();
    }
}

package scanlab.engine.column;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Stored floating-point numbers: FLOATs in four bytes each, or else DOUBLEs in eight. */
final class DoubleColumn implements Column {
    private final float[] floats;
    private final double[] doubles;
    private final NullMask nulls;

    DoubleColumn(DoubleValues values, boolean areFloats) {
        doubles = Arrays.copyOf(values.doubles(), areFloats ? 0 : values.size());
        floats = new float[areFloats ? values.size() : 0];
        for (int row = 0; row < floats.length; row++) {
            floats[row] = (float) values.doubles()[row];
        }
        nulls = NullMask.of(values);
    }

    @Override
    public DoubleValues read(int offset, Selection selection, @Nullable Values reuse) {
        DoubleValues result = reuse instanceof DoubleValues same ? same : new DoubleValues();
        double[] to = result.reset(selection.count());
        int[] rows = selection.rows();
        for (int i = 0; i < selection.count(); i++) {
            to[i] = floats.length > 0 ? floats[offset + rows[i]] : doubles[offset + rows[i]];
        }
        nulls.readInto(result, offset, selection);
        return result;
    }

    @Override
    public long heapBytes() {
        return HeapSize.ofObject(3 * HeapSize.REFERENCE)
                + HeapSize.ofArray(floats.length, Float.BYTES)
                + HeapSize.ofArray(doubles.length, Double.BYTES)
                + nulls.heapBytes();
    }
}

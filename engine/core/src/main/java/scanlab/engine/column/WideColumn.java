package scanlab.engine.column;

import org.jspecify.annotations.Nullable;

/** Stored exact numbers of which some need more than 64 bits: two longs each. */
final class WideColumn implements Column {
    private final long[] highAndLow;
    private final NullMask nulls;

    WideColumn(WideValues values) {
        highAndLow = new long[2 * values.size()];
        for (int row = 0; row < values.size(); row++) {
            highAndLow[2 * row] = values.highs()[row];
            highAndLow[2 * row + 1] = values.lows()[row];
        }
        nulls = NullMask.of(values);
    }

    @Override
    public WideValues read(int offset, Selection selection, @Nullable Values reuse) {
        WideValues result = reuse instanceof WideValues same ? same : new WideValues();
        result.reset(selection.count());
        for (int i = 0; i < selection.count(); i++) {
            int row = offset + selection.rows()[i];
            result.set(i, highAndLow[2 * row], highAndLow[2 * row + 1]);
        }
        nulls.readInto(result, offset, selection);
        return result;
    }

    @Override
    public long heapBytes() {
        return HeapSize.ofObject(2 * HeapSize.REFERENCE)
                + HeapSize.ofArray(highAndLow.length, Long.BYTES)
                + nulls.heapBytes();
    }
}

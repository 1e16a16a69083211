package scanlab.engine.column;

import org.jspecify.annotations.Nullable;

/** Stored text: all the bytes end to end, and where each value starts. No object a value. */
final class TextColumn implements Column {
    private final byte[] bytes;
    private final int[] offsets;
    private final NullMask nulls;

    TextColumn(TextValues values) {
        int size = values.size();
        int[] starts = values.starts();
        int[] ends = values.ends();
        offsets = new int[size + 1];
        for (int row = 0; row < size; row++) {
            offsets[row + 1] = Math.addExact(offsets[row], ends[row] - starts[row]);
        }
        bytes = new byte[offsets[size] + TextValues.PADDING];
        for (int row = 0; row < size; row++) {
            TextValues.copyPadded(values.bytes(), starts[row], bytes, offsets[row], ends[row] - starts[row]);
        }
        nulls = NullMask.of(values);
    }

    @Override
    public TextValues read(int offset, Selection selection, @Nullable Values reuse) {
        TextValues result = reuse instanceof TextValues same ? same : new TextValues();
        result.resetOver(bytes, selection.count());
        int[] starts = result.starts();
        int[] ends = result.ends();
        int[] rows = selection.rows();
        for (int i = 0; i < selection.count(); i++) {
            starts[i] = offsets[offset + rows[i]];
            ends[i] = offsets[offset + rows[i] + 1];
        }
        nulls.readInto(result, offset, selection);
        return result;
    }

    @Override
    public long heapBytes() {
        return HeapSize.ofObject(3 * HeapSize.REFERENCE)
                + HeapSize.ofArray(bytes.length, Byte.BYTES)
                + HeapSize.ofArray(offsets.length, Integer.BYTES)
                + nulls.heapBytes();
    }
}

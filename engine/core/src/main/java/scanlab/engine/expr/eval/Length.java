package scanlab.engine.expr.eval;

import scanlab.engine.column.Batch;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;

/** {@code length}. In UTF-8, the code points are the bytes less those that continue one: the bytes 10xxxxxx. */
final class Length implements Evaluator {
    private static final long HIGH_BITS = 0x8080808080808080L;

    private final Evaluator input;
    private final boolean inCodePoints;
    private final TextValues decoded = new TextValues();
    private final LongValues result = new LongValues();

    Length(Evaluator input, boolean inCodePoints) {
        this.input = input;
        this.inCodePoints = inCodePoints;
    }

    @Override
    public Values evaluate(Batch batch) {
        TextValues text = TextValues.plain(input.evaluate(batch), decoded);
        long[] lengths = result.reset(text.size());
        for (int row = 0; row < text.size(); row++) {
            int end = text.ends()[row];
            long length = text.length(row);
            for (int position = text.starts()[row]; inCodePoints && position < end; position += Long.BYTES) {
                long word = TextValues.prefixAt(text.bytes(), position, end - position);
                if ((word & HIGH_BITS) != 0) {
                    length -= Long.bitCount(word & ~(word << 1) & HIGH_BITS);
                }
            }
            lengths[row] = length;
        }
        result.addNullsOf(text);
        return result;
    }
}

package scanlab.engine.expr.eval.condition;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import scanlab.engine.column.Batch;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.expr.eval.Evaluator;

/** Compares text with a constant: the length and the first eight bytes at once, the rest only where those match. */
public final class TextEquals implements Evaluator {
    private final Evaluator input;
    private final byte[] wanted;
    private final long prefix;
    private final long prefixMask;
    private final TextValues decoded = new TextValues();
    private final LongValues result = new LongValues();

    public TextEquals(Evaluator input, String constant) {
        this.input = input;
        this.wanted = constant.getBytes(UTF_8);
        this.prefix = TextValues.wordAt(Arrays.copyOf(wanted, Long.BYTES), 0);
        this.prefixMask = wanted.length >= Long.BYTES ? -1L : (1L << (Byte.SIZE * wanted.length)) - 1;
    }

    @Override
    public Values evaluate(Batch batch) {
        TextValues text = TextValues.plain(input.evaluate(batch), decoded);
        byte[] bytes = text.bytes();
        int[] starts = text.starts();
        int[] ends = text.ends();
        long[] truth = result.reset(batch.rows());
        for (int row = 0; row < batch.rows(); row++) {
            long difference = ((TextValues.wordAt(bytes, starts[row]) & prefixMask) ^ prefix)
                    | ((ends[row] - starts[row]) ^ wanted.length);
            truth[row] = ~(difference | -difference) >>> 63;
        }
        for (int row = 0; wanted.length > Long.BYTES && row < batch.rows(); row++) {
            if (truth[row] != 0 && !Arrays.equals(bytes, starts[row], ends[row], wanted, 0, wanted.length)) {
                truth[row] = 0;
            }
        }
        result.addNullsOf(text);
        return result;
    }
}

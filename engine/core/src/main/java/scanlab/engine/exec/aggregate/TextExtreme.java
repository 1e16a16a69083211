package scanlab.engine.exec.aggregate;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;

/** The least or greatest text. A group's first eight bytes are kept as a number, which decides most comparisons. */
final class TextExtreme implements Accumulator {
    private static final int BYTES_PER_GROUP = 32;

    private final int wantedSign;
    private final TextValues decoded = new TextValues();
    private byte[] @Nullable [] best = new byte[0][];
    private long[] bestPrefix = new long[0];
    private long textBytes;

    TextExtreme(boolean greatest) {
        wantedSign = greatest ? 1 : -1;
    }

    @Override
    public void grow(int groupCount) {
        int known = best.length;
        if (known < groupCount) {
            best = Arrays.copyOf(best, Accumulator.capacityFor(groupCount));
            bestPrefix = Arrays.copyOf(bestPrefix, best.length);
            Arrays.fill(bestPrefix, known, best.length, Long.MAX_VALUE);
        }
    }

    @Override
    public void add(Values values, int[] groups, int count) {
        TextValues text = TextValues.plain(values, decoded);
        // Makes a better prefix a smaller signed long.
        long flip = wantedSign > 0 ? Long.MAX_VALUE : Long.MIN_VALUE;
        for (int row = 0; row < count; row++) {
            long prefix =
                    Long.reverseBytes(TextValues.prefixAt(text.bytes(), text.starts()[row], text.length(row))) ^ flip;
            if (prefix <= bestPrefix[groups[row]] && !text.isNull(row)) {
                offer(groups[row], prefix, text.bytes(), text.starts()[row], text.ends()[row]);
            }
        }
    }

    @Override
    public Values state(int[] groups, int count, @Nullable Values reuse) {
        TextValues result = reuse instanceof TextValues same ? same : new TextValues();
        result.reset(count);
        for (int i = 0; i < count; i++) {
            byte[] value = best[groups[i]];
            if (value == null) {
                result.setNull(i);
            } else {
                result.set(i, value, 0, value.length);
            }
        }
        return result;
    }

    @Override
    public long usedBytes(int groupCount) {
        return (long) groupCount * BYTES_PER_GROUP + textBytes;
    }

    private void offer(int group, long prefix, byte[] bytes, int start, int end) {
        byte[] old = best[group];
        if (old == null
                || Integer.signum(Arrays.compareUnsigned(bytes, start, end, old, 0, old.length)) == wantedSign) {
            best[group] = Arrays.copyOfRange(bytes, start, end);
            bestPrefix[group] = prefix;
            textBytes += end - start - (old == null ? 0 : old.length);
        }
    }
}

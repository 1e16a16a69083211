package scanlab.engine.format.parquet.decode;

import static scanlab.engine.format.parquet.page.DamageException.check;

import java.util.Arrays;
import scanlab.engine.column.TextValues;
import scanlab.engine.format.parquet.page.PageBytes;

/** DELTA_BYTE_ARRAY: for each value, how many bytes it shares with the one before, and then the rest of it. */
final class SharedPrefixArrays extends SequentialDecoder {
    private final int fixedWidth;
    private final DeltaIntegers prefixLengths = new DeltaIntegers(true);
    private final DeltaLengthArrays suffixes = new DeltaLengthArrays();
    private final TextValues values = new TextValues();
    private byte[] previous = new byte[0];

    /** @param fixedWidth the length of every value, or 0 if they may differ */
    SharedPrefixArrays(int fixedWidth) {
        this.fixedWidth = fixedWidth;
    }

    @Override
    void open(PageBytes page) {
        prefixLengths.openAndPass(page);
        suffixes.open(page);
        previous = new byte[0];
    }

    @Override
    TextValues next(int count) {
        long[] shared = prefixLengths.next(count).longs();
        TextValues rest = suffixes.next(count);
        values.reset(count);
        byte[] before = previous;
        int beforeStart = 0;
        int length = previous.length;
        for (int i = 0; i < count; i++) {
            int prefix = (int) shared[i];
            int suffix = rest.ends()[i] - rest.starts()[i];
            check(prefix >= 0 && prefix <= length, "a value shares more bytes than the one before it has");
            length = prefix + suffix;
            check(fixedWidth == 0 || length == fixedWidth, "a value does not have its column's length");
            int start = values.allocate(i, length);
            System.arraycopy(before, beforeStart, values.bytes(), start, prefix);
            System.arraycopy(rest.bytes(), rest.starts()[i], values.bytes(), start + prefix, suffix);
            before = values.bytes();
            beforeStart = start;
        }
        previous = Arrays.copyOfRange(before, beforeStart, beforeStart + length);
        return values;
    }
}

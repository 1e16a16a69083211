package scanlab.engine.format.parquet.decode;

import static scanlab.engine.format.parquet.page.DamageException.check;

import java.util.Arrays;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.Type;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.CodedValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Selection;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.format.parquet.footer.StoredColumn;
import scanlab.engine.format.parquet.page.DamageException;
import scanlab.engine.format.parquet.page.PageBytes;

/**
 * A chunk's distinct values, and the pages of codes that point at them. Numbers are looked up. Text stays as codes, so
 * that a filter or a group-by can do its work once for each entry and not once for each row.
 */
final class ChunkDictionary implements ValueDecoder {
    private static final String STRAY_CODE = "a code points outside its dictionary";

    private final StoredColumn column;
    private final ValueDecoder plain;
    private final ValueConverter conversion;
    private final RunDecoder runs = new RunDecoder();
    private final Selection everyEntry = new Selection();
    private final CodedValues coded = new CodedValues();
    private final LongValues longs = new LongValues();
    private final TextValues noText = new TextValues();
    private Values entries = new LongValues();
    private long[] longEntries = new long[0];
    private int[] intEntries = new int[0];
    private int entryBits;
    private int size;
    private int bitsPerCode;
    private @Nullable Values lookedUp;

    ChunkDictionary(StoredColumn column, ValueConverter conversion) {
        this.column = column;
        this.conversion = conversion;
        plain = ValueDecoder.of(Encoding.PLAIN, column);
    }

    static boolean handles(Encoding encoding) {
        return encoding == Encoding.RLE_DICTIONARY || encoding == Encoding.PLAIN_DICTIONARY;
    }

    /** Takes the entries from a dictionary page, and keeps no hold on its bytes. */
    void load(PageBytes page, int count) {
        // Nothing is allocated for a count that the page is too small to hold.
        int leastWidth = column.physical() == Type.BYTE_ARRAY ? Integer.BYTES : column.width();
        page.require(Math.max((long) count * leastWidth, count / 8));
        size = count;
        if (count == 0) {
            keepNumbers(new long[0]);
            return;
        }
        plain.start(page);
        entries = conversion.apply(plain.read(0, count, everyEntry.selectAll(count)));
        if (entries instanceof TextValues text) {
            // Operators remember what they found out about a dictionary, so each chunk gets one that is never reused.
            int used = text.ends()[count - 1];
            entries = copy(text, Arrays.copyOf(text.bytes(), used + TextValues.PADDING), count);
        } else if (entries instanceof LongValues numbers) {
            keepNumbers(Arrays.copyOf(numbers.longs(), count));
        }
    }

    private void keepNumbers(long[] numbers) {
        longEntries = numbers;
        entryBits = LongValues.bitsOf(numbers, numbers.length);
        intEntries = new int[longs.takesNarrow(entryBits) ? numbers.length : 0];
        Arrays.setAll(intEntries, code -> (int) numbers[code]);
    }

    @Override
    public void start(PageBytes page) {
        bitsPerCode = page.readByte();
        runs.start(page, bitsPerCode);
    }

    /** Unlike other decoders, gives the engine's values: the entries were converted when they were loaded. */
    @Override
    public Values read(int first, int count, Selection wanted) {
        int[] codes = coded.reset(entries instanceof TextValues text ? text : noText, wanted.count());
        runs.read(first, wanted, codes);
        if (entries instanceof LongValues) {
            return lookUpLongs(codes, wanted.count());
        }
        if (1L << bitsPerCode > size) {
            checkCodes(codes, wanted.count());
        }
        if (entries instanceof TextValues) {
            return coded;
        }
        lookedUp = entries.gather(codes, wanted.count(), lookedUp);
        return lookedUp;
    }

    /** Points some rows at a null entry. A dictionary gains one only when a row needs it. */
    void makeNull(CodedValues values, int[] rows, int count) {
        TextValues text = (TextValues) entries;
        if (text.size() == size) {
            text = copy(text, text.bytes(), size + 1);
            text.setNull(size);
            entries = text;
        }
        int[] codes = values.reset(text, values.size());
        for (int i = 0; i < count; i++) {
            codes[rows[i]] = size;
        }
    }

    /** The entries' array has no spare room, so the JVM's own bounds check does the work of {@link #checkCodes} for free. */
    private Values lookUpLongs(int[] codes, int count) {
        try {
            if (!longs.takesNarrow(entryBits)) {
                return LongValues.gather(longEntries, codes, count, longs);
            }
            LongValues.gather(intEntries, codes, count, longs.resetNarrow(count, entryBits));
            return longs;
        } catch (ArrayIndexOutOfBoundsException e) {
            throw new DamageException(STRAY_CODE, e);
        }
    }

    private void checkCodes(int[] codes, int count) {
        int last = size - 1;
        int signs = 0;
        for (int i = 0; i < count; i++) {
            signs |= codes[i] | (last - codes[i]);
        }
        check(signs >= 0, STRAY_CODE);
    }

    private TextValues copy(TextValues text, byte[] bytes, int newSize) {
        TextValues copy = new TextValues();
        copy.resetOver(bytes, newSize);
        System.arraycopy(text.starts(), 0, copy.starts(), 0, size);
        System.arraycopy(text.ends(), 0, copy.ends(), 0, size);
        return copy;
    }
}

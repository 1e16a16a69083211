package scanlab.engine.expr.eval;

import scanlab.engine.column.Batch;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;

/** {@code upper} and {@code lower}, one code point to one code point, the same in every locale. */
final class LetterCase implements Evaluator {
    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long HIGH_BITS = EACH_BYTE << 7;

    private final Evaluator input;
    private final boolean upper;
    private final long reachesFirstLetter;
    private final long passesLastLetter;
    private final TextValues decoded = new TextValues();
    private final TextValues result = new TextValues();

    LetterCase(Evaluator input, boolean upper) {
        this.input = input;
        this.upper = upper;
        this.reachesFirstLetter = (0x80 - (upper ? 'a' : 'A')) * EACH_BYTE;
        this.passesLastLetter = (0x7F - (upper ? 'z' : 'Z')) * EACH_BYTE;
    }

    @Override
    public Values evaluate(Batch batch) {
        TextValues text = TextValues.plain(input.evaluate(batch), decoded);
        result.reset(text.size());
        for (int row = 0; row < text.size(); row++) {
            if (!changeAscii(text, row)) {
                result.trim(row, result.starts()[row]);
                result.set(row, change(text.string(row)));
            }
        }
        result.addNullsOf(text);
        return result;
    }

    /** Eight letters at a time: two additions set the high bit of the bytes in range, and 0x20 flips their case. */
    private boolean changeAscii(TextValues text, int row) {
        int length = text.length(row);
        int target = result.allocate(row, length);
        long allBytes = 0;
        for (int offset = 0; offset < length; offset += Long.BYTES) {
            long word = TextValues.prefixAt(text.bytes(), text.starts()[row] + offset, length - offset);
            long letters = (word + reachesFirstLetter) & ~(word + passesLastLetter) & HIGH_BITS;
            TextValues.putWord(result.bytes(), target + offset, word ^ (letters >>> 2));
            allBytes |= word;
        }
        return (allBytes & HIGH_BITS) == 0;
    }

    private String change(String text) {
        StringBuilder changed = new StringBuilder(text.length());
        text.codePoints()
                .map(upper ? LetterCase::toUpper : Character::toLowerCase)
                .forEach(changed::appendCodePoint);
        return changed.toString();
    }

    /** Java leaves the sharp s as it is; DuckDB gives its capital. */
    private static int toUpper(int codePoint) {
        return codePoint == 'ß' ? 'ẞ' : Character.toUpperCase(codePoint);
    }
}

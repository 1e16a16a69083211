package scanlab.engine.tools.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.CodedValues;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;

/**
 * Stands in for text that is too long to be a key: a grouping holds several copies of each of its keys, and one field may
 * have many megabytes. Such a value becomes its start, then its SHA-256 digest and its length in hexadecimal. Different
 * values so stay different, and keep their order unless they have the same start.
 */
final class ShortenedText {
    static final int LONGEST_WHOLE = 16 << 10;

    private static final int LENGTH_DIGITS = 8;
    private static final int SUFFIX_DIGITS = 64 + LENGTH_DIGITS;

    private final TextValues shortened = new TextValues();
    private final CodedValues recoded = new CodedValues();
    private @Nullable TextValues dictionary;
    private TextValues shortDictionary = shortened;

    /** The values themselves if none is long. The result is good until the next call. */
    Values of(Values values) {
        if (!(values instanceof CodedValues coded)) {
            return values instanceof TextValues text ? shorten(text, shortened) : values;
        }
        if (!coded.dictionary().equals(dictionary)) {
            dictionary = coded.dictionary();
            shortDictionary = shorten(dictionary, new TextValues());
        }
        if (shortDictionary.equals(dictionary)) {
            return coded;
        }
        System.arraycopy(coded.codes(), 0, recoded.reset(shortDictionary, coded.size()), 0, coded.size());
        return recoded;
    }

    /** The length in bytes of the value that a key stands for. */
    static int wholeLength(TextValues keys, int row) {
        return keys.length(row) <= LONGEST_WHOLE
                ? keys.length(row)
                : HexFormat.fromHexDigits(
                        new String(keys.bytes(), keys.ends()[row] - LENGTH_DIGITS, LENGTH_DIGITS, UTF_8));
    }

    /** A copy of one key without its digest and length. */
    static TextValues startOf(TextValues keys, int row) {
        TextValues start = new TextValues();
        start.reset(1);
        int suffix = keys.length(row) <= LONGEST_WHOLE ? 0 : SUFFIX_DIGITS;
        start.set(0, keys.bytes(), keys.starts()[row], keys.ends()[row] - suffix);
        return start;
    }

    private static TextValues shorten(TextValues text, TextValues into) {
        int longest = 0;
        for (int row = 0; row < text.size(); row++) {
            longest = Math.max(longest, text.length(row));
        }
        if (longest <= LONGEST_WHOLE) {
            return text;
        }
        into.reset(text.size());
        for (int row = 0; row < text.size(); row++) {
            if (text.length(row) <= LONGEST_WHOLE) {
                into.copy(row, text, row);
            } else {
                byte[] key = keyOf(text.bytes(), text.starts()[row], text.length(row));
                into.set(row, key, 0, key.length);
            }
        }
        into.addNullsOf(text);
        return into;
    }

    private static byte[] keyOf(byte[] bytes, int start, int length) {
        MessageDigest sha;
        try {
            sha = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
        sha.update(bytes, start, length);
        // A UTF-8 character has up to three bytes that begin with the bits 10, and must not be cut before one of them.
        int kept = LONGEST_WHOLE;
        while (kept > LONGEST_WHOLE - 3 && (bytes[start + kept] & 0xC0) == 0x80) {
            kept--;
        }
        String suffix = HexFormat.of().formatHex(sha.digest()) + HexFormat.of().toHexDigits(length);
        return ByteBuffer.allocate(kept + SUFFIX_DIGITS)
                .put(bytes, start, kept)
                .put(suffix.getBytes(UTF_8))
                .array();
    }
}

package scanlab.engine.format.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import scanlab.engine.column.TextValues;

/** Refuses text that is not UTF-8, which would otherwise come out with some characters silently replaced. */
final class Utf8Check {
    private static final long HIGH_BITS = 0x8080_8080_8080_8080L;

    private Utf8Check() {}

    /** Returns the values, which must lie in their array in order. */
    static TextValues require(TextValues text) {
        int count = text.size();
        if (count == 0 || isAscii(text.bytes(), text.starts()[0], text.ends()[count - 1])) {
            return text;
        }
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer bytes = ByteBuffer.wrap(text.bytes());
        CharBuffer ignored = CharBuffer.allocate(1024);
        for (int row = 0; row < count; row++) {
            bytes.limit(text.ends()[row]).position(text.starts()[row]);
            CoderResult result;
            do {
                result = decoder.reset().decode(bytes, ignored.clear(), true);
            } while (result.isOverflow());
            DamageException.check(!result.isError(), "it holds text that is not UTF-8");
        }
        return text;
    }

    /** Looks at the lengths between the values too. That may give a false no, which only costs time. */
    private static boolean isAscii(byte[] bytes, int from, int to) {
        long seen = 0;
        for (int position = from; position < to; position += Long.BYTES) {
            seen |= TextValues.wordAt(bytes, position);
        }
        return (seen & HIGH_BITS) == 0;
    }
}

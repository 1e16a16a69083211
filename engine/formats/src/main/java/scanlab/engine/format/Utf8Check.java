package scanlab.engine.format;

import java.util.stream.IntStream;
import scanlab.engine.column.TextValues;

/**
 * Tells whether bytes are UTF-8 without decoding them, since the engine works on the bytes themselves. With the JDK's
 * decoder in its place, a scan of Bengali orders took more than twice as long.
 *
 * <p>It is a state machine with no branch. A state is a shift, and a byte's table entry holds, at each state's shift, the
 * state that follows.
 */
public final class Utf8Check {
    private static final int BROKEN = 0;
    private static final int WHOLE = 6;
    private static final int ONE_MORE = 12;
    private static final int TWO_MORE = 18;
    private static final int THREE_MORE = 24;

    // After these four leading bytes, some second bytes would be overlong, a surrogate, or past U+10FFFF.
    private static final int AFTER_E0 = 30;
    private static final int AFTER_ED = 36;
    private static final int AFTER_F0 = 42;
    private static final int AFTER_F4 = 48;

    private static final int CHUNK = 64;
    private static final long HIGH_BITS = 0x8080_8080_8080_8080L;
    private static final int STATE_BITS = 63;
    private static final long[] NEXT = new long[256];

    static {
        allow(WHOLE, 0x00, 0x7F, WHOLE);
        allow(WHOLE, 0xC2, 0xDF, ONE_MORE);
        allow(WHOLE, 0xE0, 0xE0, AFTER_E0);
        allow(WHOLE, 0xE1, 0xEC, TWO_MORE);
        allow(WHOLE, 0xED, 0xED, AFTER_ED);
        allow(WHOLE, 0xEE, 0xEF, TWO_MORE);
        allow(WHOLE, 0xF0, 0xF0, AFTER_F0);
        allow(WHOLE, 0xF1, 0xF3, THREE_MORE);
        allow(WHOLE, 0xF4, 0xF4, AFTER_F4);
        allow(ONE_MORE, 0x80, 0xBF, WHOLE);
        allow(TWO_MORE, 0x80, 0xBF, ONE_MORE);
        allow(THREE_MORE, 0x80, 0xBF, TWO_MORE);
        allow(AFTER_E0, 0xA0, 0xBF, ONE_MORE);
        allow(AFTER_ED, 0x80, 0x9F, ONE_MORE);
        allow(AFTER_F0, 0x90, 0xBF, TWO_MORE);
        allow(AFTER_F4, 0x80, 0x8F, TWO_MORE);
    }

    private Utf8Check() {}

    private static void allow(int state, int firstByte, int lastByte, int next) {
        for (int value = firstByte; value <= lastByte; value++) {
            NEXT[value] |= (long) next << state;
        }
    }

    /** Returns -1 for valid text, and else a position on the line of the first fault. */
    public static int findFault(byte[] bytes, int from, int to) {
        if (isValid(bytes, from, to)) {
            return -1;
        }
        long state = WHOLE;
        int at = from;
        while (at < to - 1 && (state = NEXT[bytes[at] & 0xFF] >>> state & STATE_BITS) != BROKEN) {
            at++;
        }
        return at;
    }

    /** Whether every value is valid. They must lie in their array in order. */
    public static boolean isValid(TextValues text) {
        int count = text.size();
        // This looks at whatever lies between the values too. A false no only costs time.
        long seen = 0;
        for (int at = count == 0 ? 0 : text.starts()[0], end = count == 0 ? 0 : text.ends()[count - 1];
                at < end;
                at += Long.BYTES) {
            seen |= TextValues.wordAt(text.bytes(), at);
        }
        return (seen & HIGH_BITS) == 0
                || IntStream.range(0, count)
                        .allMatch(row -> isValid(text.bytes(), text.starts()[row], text.ends()[row]));
    }

    private static boolean isValid(byte[] bytes, int from, int to) {
        long state = WHOLE;
        int at = from;
        for (; at + CHUNK <= to; at += CHUNK) {
            // One ASCII byte does to the state what any number of them do.
            state = isAsciiChunk(bytes, at) ? NEXT[0] >>> state : runChunk(state, bytes, at);
        }
        for (; at < to; at++) {
            state = NEXT[bytes[at] & 0xFF] >>> state;
        }
        return (state & STATE_BITS) == WHOLE;
    }

    private static long runChunk(long start, byte[] bytes, int from) {
        long state = start;
        for (int at = 0; at < CHUNK; at++) {
            // A shift looks only at the low six bits of its count, so nothing needs masking.
            state = NEXT[bytes[from + at] & 0xFF] >>> state;
        }
        return state;
    }

    private static boolean isAsciiChunk(byte[] bytes, int from) {
        long any = 0;
        for (int at = 0; at < CHUNK; at += Long.BYTES) {
            any |= TextValues.wordAt(bytes, from + at);
        }
        return (any & HIGH_BITS) == 0;
    }
}

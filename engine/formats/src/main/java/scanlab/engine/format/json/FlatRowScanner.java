package scanlab.engine.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.TextValues;
import scanlab.engine.format.Utf8Check;

/**
 * Reads the usual row of JSON Lines straight from its bytes: one object on one line, with no object or list inside it.
 * Rows nearly always repeat their keys, so all that stood between two values in the last row is expected again, and is
 * compared a word at a time. It leaves any other row to Jackson: one with a fault, with an escape such as that of a line break, or with a space before its last brace.
 */
final class FlatRowScanner {
    static final int GIVE_UP = -1;

    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long HIGH_BITS = EACH_BYTE << 7;
    private static final int LONGEST_NUMBER = 100;
    private static final int LONGEST_GAP = 256;
    private static final long TRUE = word("true");
    private static final long FALSE = word("false");
    private static final long NULL = word("null");

    /** The brace or comma before a value, its key in quotes, and the colon. */
    private static final Pattern GAP =
            Pattern.compile("[ \\t]*[{,][ \\t]*\"([^\"\\\\\\x00-\\x1F\\x{FFFD}]*)\"[ \\t]*:[ \\t]*");

    /** One key of the row that was last scanned, and where its value lies. */
    static final class Member {
        final String key;
        /** Where the block keeps this key, so that it is looked up only once. */
        RowBlock.@Nullable Node node;

        /** Null for a null. */
        @Nullable
        Kind kind;

        int start;
        int end;
        boolean hasEscapes;

        /** What stands before the value, as words, and which bytes of the last one belong to it. */
        private final long[] gap;

        private final long lastWordMask;
        private final int gapLength;

        private Member(String key, byte[] bytes) {
            this.key = key;
            gapLength = bytes.length;
            byte[] padded = Arrays.copyOf(bytes, gapLength + Long.BYTES);
            gap = new long[(gapLength + Long.BYTES - 1) / Long.BYTES];
            Arrays.setAll(gap, word -> TextValues.wordAt(padded, word * Long.BYTES));
            lastWordMask = -1L >>> (Byte.SIZE * (gap.length * Long.BYTES - gapLength));
        }
    }

    private Member[] members = new Member[16];
    private int count;
    private int gapsLearnt;

    Member member(int index) {
        return members[index];
    }

    int count() {
        return count;
    }

    /** How often so far a row has not had the keys of the one before it. Each time costs more than Jackson's reading would. */
    int gapsLearnt() {
        return gapsLearnt;
    }

    /**
     * Returns where the row ends, or {@link #GIVE_UP}.
     *
     * @param bytes has a zero at {@code limit}, which ends every search, and padding after it
     */
    int scan(byte[] bytes, int from, int limit) {
        int at = from;
        for (count = 0; count == 0 || bytes[at] != '}'; count++) {
            Member member = members[count];
            if (member == null || !hasGap(member, bytes, at)) {
                member = learnGap(bytes, at, limit);
                if (member == null) {
                    return GIVE_UP;
                }
            }
            at += member.gapLength;
            at = bytes[at] == '"' ? scanString(bytes, at + 1, member) : scanBare(bytes, at, member);
            if (at == GIVE_UP) {
                return GIVE_UP;
            }
        }
        return at + 1;
    }

    /** A gap has no zero byte, so no match runs past the zero at the block's end. */
    private static boolean hasGap(Member member, byte[] bytes, int at) {
        long[] gap = member.gap;
        int last = gap.length - 1;
        // Most gaps have one word or two, and so never pay for entering the loop.
        if (last > 0 && TextValues.wordAt(bytes, at) != gap[0]) {
            return false;
        }
        for (int word = 1; word < last; word++) {
            if (TextValues.wordAt(bytes, at + word * Long.BYTES) != gap[word]) {
                return false;
            }
        }
        return (TextValues.wordAt(bytes, at + last * Long.BYTES) & member.lastWordMask) == gap[last];
    }

    private @Nullable Member learnGap(byte[] bytes, int at, int limit) {
        gapsLearnt++;
        Matcher gap = GAP.matcher(new String(bytes, at, Math.min(LONGEST_GAP, limit - at), UTF_8));
        if (!gap.lookingAt() || gap.group().strip().startsWith("{") != (count == 0)) {
            return null;
        }
        members = count + 1 < members.length ? members : Arrays.copyOf(members, 2 * members.length);
        members[count] = new Member(gap.group(1), gap.group().getBytes(UTF_8));
        return members[count];
    }

    private static int scanString(byte[] bytes, int start, Member member) {
        member.kind = Kind.STRING;
        member.start = start;
        member.hasEscapes = false;
        long seen = 0;
        for (int at = start; ; ) {
            long word = TextValues.wordAt(bytes, at);
            seen |= word;
            // The lowest mark is at the first quote, backslash or control character.
            long marks = (((word ^ ('"' * EACH_BYTE)) - EACH_BYTE)
                            | ((word ^ ('\\' * EACH_BYTE)) - EACH_BYTE)
                            | (word - ' ' * EACH_BYTE))
                    & ~word
                    & HIGH_BITS;
            at += Long.numberOfTrailingZeros(marks) >>> 3;
            if (marks == 0) {
                continue;
            }
            if (bytes[at] == '"') {
                member.end = at;
                return (seen & HIGH_BITS) == 0 || Utf8Check.findFault(bytes, start, at) < 0 ? at + 1 : GIVE_UP;
            }
            if (bytes[at] != '\\' || (bytes[at + 1] != '"' && bytes[at + 1] != '\\' && bytes[at + 1] != '/')) {
                return GIVE_UP;
            }
            member.hasEscapes = true;
            at += 2;
        }
    }

    /** A number, true, false or null. The gap after it, or the closing brace, shows that it really ends there. */
    private static int scanBare(byte[] bytes, int start, Member member) {
        member.start = start;
        member.hasEscapes = false;
        // A minus comes before the digits in ASCII, and every letter after them.
        if (bytes[start] <= '9') {
            member.kind = Kind.NUMBER;
            member.end = endOfNumber(bytes, start);
            return member.end - start > LONGEST_NUMBER ? GIVE_UP : member.end;
        }
        long four = TextValues.prefixAt(bytes, start, 4);
        member.kind = four == NULL ? null : Kind.BOOLEAN;
        member.end = four == NULL || four == TRUE
                ? start + 4
                : TextValues.prefixAt(bytes, start, 5) == FALSE ? start + 5 : GIVE_UP;
        return member.end;
    }

    private static int endOfNumber(byte[] bytes, int start) {
        int first = bytes[start] == '-' ? start + 1 : start;
        int at = bytes[first] == '0' ? first + 1 : endOfDigits(bytes, first);
        if (at != GIVE_UP && bytes[at] == '.') {
            at = endOfDigits(bytes, at + 1);
        }
        if (at != GIVE_UP && (bytes[at] == 'e' || bytes[at] == 'E')) {
            at = endOfDigits(bytes, bytes[at + 1] == '-' || bytes[at + 1] == '+' ? at + 2 : at + 1);
        }
        return at;
    }

    /** There must be at least one. */
    private static int endOfDigits(byte[] bytes, int start) {
        int at = start;
        for (long marks = 0; marks == 0; at += Long.numberOfTrailingZeros(marks) >>> 3) {
            long values = TextValues.wordAt(bytes, at) ^ ('0' * EACH_BYTE);
            // Adding 118 to a byte sets its high bit just if it is 10 or more.
            marks = (values | (values + 118 * EACH_BYTE)) & HIGH_BITS;
        }
        return at == start ? GIVE_UP : at;
    }

    private static long word(String text) {
        return TextValues.wordAt(Arrays.copyOf(text.getBytes(UTF_8), Long.BYTES), 0);
    }
}

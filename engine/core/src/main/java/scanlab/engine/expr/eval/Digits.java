package scanlab.engine.expr.eval;

import java.util.stream.LongStream;
import scanlab.engine.column.DataType;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.TextValues;

/** Base-ten arithmetic on longs, for casts and rounding. */
final class Digits {
    static final long NOT_PLAIN = Long.MIN_VALUE;

    private static final long[] POWERS_OF_TEN = LongStream.iterate(1, power -> power * 10)
            .limit(DataType.LONG_DIGITS + 1)
            .toArray();
    private static final int LONGEST_INTEGER = "-9223372036854775808".length();

    private Digits() {}

    static long powerOfTen(int exponent) {
        return POWERS_OF_TEN[exponent];
    }

    /** Divides by a power of ten above 1; a half goes away from zero. */
    static void divideHalfUp(long[] values, long divisor, long[] out, int rows) {
        for (int row = 0; row < rows; row++) {
            long quotient = values[row] / divisor;
            long remainder = values[row] - quotient * divisor;
            out[row] = quotient + remainder / (divisor / 2);
        }
    }

    /** Reads a number such as {@code -12.5} at a scale; {@link #NOT_PLAIN} if it is anything else, or would be rounded. */
    static long read(byte[] bytes, int start, int end, int scale) {
        boolean negative = start < end && bytes[start] == '-';
        int first = negative ? start + 1 : start;
        int point = end;
        long value = 0;
        for (int position = first; position < end; position++) {
            int digit = bytes[position] - '0';
            if (digit >= 0 && digit <= 9) {
                value = value * 10 + digit;
            } else if (bytes[position] == '.' && point == end) {
                point = position;
            } else {
                return NOT_PLAIN;
            }
        }
        int fractionDigits = Math.max(0, end - point - 1);
        if (point == first || fractionDigits > scale || point - first + scale > DataType.LONG_DIGITS) {
            return NOT_PLAIN;
        }
        return (negative ? -value : value) * POWERS_OF_TEN[scale - fractionDigits];
    }

    static TextValues write(LongValues integers, TextValues into) {
        into.reset(integers.size());
        for (int row = 0; row < integers.size(); row++) {
            long value = integers.longs()[row];
            int position = into.allocate(row, LONGEST_INTEGER) + LONGEST_INTEGER;
            byte[] bytes = into.bytes();
            long rest = value;
            do {
                bytes[--position] = (byte) ('0' + Math.abs(rest % 10));
                rest /= 10;
            } while (rest != 0);
            if (value < 0) {
                bytes[--position] = '-';
            }
            into.starts()[row] = position;
        }
        return into;
    }
}

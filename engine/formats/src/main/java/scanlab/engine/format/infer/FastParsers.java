package scanlab.engine.format.infer;

import java.time.Month;
import java.time.Year;
import java.util.stream.LongStream;
import scanlab.engine.column.DataType;
import scanlab.engine.column.TextValues;

/**
 * Reads the usual spellings of values straight from bytes, eight digits at a time. Each method gives what {@link
 * ValueParser} gives, or {@link #UNUSUAL} to leave the value to it. Arrays need {@link TextValues#PADDING}.
 */
public final class FastParsers {
    public static final long UNUSUAL = Long.MIN_VALUE;

    /** The most digits that are needed to tell a double from all others. */
    static final int PRINTED_DOUBLE_DIGITS = 17;

    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long ZEROS = '0' * EACH_BYTE;
    private static final long HIGH_BITS = EACH_BYTE << 7;
    private static final long[] POWERS_OF_TEN = LongStream.iterate(1, power -> power * 10)
            .limit(DataType.LONG_DIGITS + 1)
            .toArray();
    private static final int DATE_LENGTH = "2024-01-31".length();
    private static final int TIMESTAMP_LENGTH = "2024-01-31 23:59:59".length();
    private static final int MICRO_DIGITS = 6;
    private static final int NANO_DIGITS = 9;
    private static final int SECONDS_PER_DAY = 86_400;

    /** Nanoseconds in 64 bits reach a little further than this to either side of 1970. */
    private static final int MOST_DAYS_IN_NANOS = 106_000;

    private static final long DAYS_FROM_MARCH_OF_YEAR_0_TO_1970 = 719_468;

    private FastParsers() {}

    public static long powerOfTen(int exponent) {
        return POWERS_OF_TEN[exponent];
    }

    /** Up to 18 digits with no leading zero, perhaps after a minus. */
    public static long integer(byte[] bytes, int from, int to) {
        long word = TextValues.wordAt(bytes, from);
        int length = to - from;
        if (length >= 1 && length <= Long.BYTES && (byte) word != '-') {
            return (byte) word == '0' && length > 1 ? UNUSUAL : eightDigits(word, length);
        }
        int start = (byte) word == '-' ? from + 1 : from;
        long value = bytes[start] == '0' ? UNUSUAL : digits(bytes, start, to);
        // UNUSUAL is its own negative.
        return start > from ? -value : value;
    }

    /** A number with at most {@code scale} digits after the mark and 18 in all, in units of 10^-scale. */
    public static long decimal(byte[] bytes, int from, int to, byte mark, int scale) {
        // Most columns have all their decimals written out, so the mark need not be searched for.
        int whole = to - from - scale - 1;
        long word = TextValues.wordAt(bytes, from);
        if (whole < 1 || whole + scale > Long.BYTES || bytes[from + whole] != mark || (byte) word == '-') {
            return anyDecimal(bytes, from, to, mark, scale);
        }
        return (byte) word == '0' && whole > 1 ? UNUSUAL : eightDigits(withoutMark(bytes, from, whole), whole + scale);
    }

    /** Closes the gap that the mark leaves, so that the digits on both sides are read at once. */
    private static long withoutMark(byte[] bytes, int from, int whole) {
        long after = -2L << (Byte.SIZE * whole - 1);
        return (TextValues.wordAt(bytes, from) & ~after) | (TextValues.wordAt(bytes, from + 1) & after);
    }

    private static long anyDecimal(byte[] bytes, int from, int to, byte mark, int scale) {
        int start = bytes[from] == '-' ? from + 1 : from;
        int length = to - start;
        long word = TextValues.wordAt(bytes, start);
        int whole = Math.min(length, indexOf(word, mark));
        if (whole == Long.BYTES) {
            whole = Math.min(length, whole + indexOf(TextValues.wordAt(bytes, start + Long.BYTES), mark));
        }
        int fraction = Math.max(0, length - whole - 1);
        if (whole < 1
                || whole >= 2 * Long.BYTES
                || fraction > scale
                || whole + scale > DataType.LONG_DIGITS
                || ((byte) word == '0' && whole > 1)) {
            return UNUSUAL;
        }
        long value;
        if (whole + fraction <= Long.BYTES) {
            value = eightDigits(withoutMark(bytes, start, whole), whole + fraction);
        } else {
            long high = digits(bytes, start, start + whole);
            long low = fraction == 0 ? 0 : digits(bytes, to - fraction, to);
            value = (high | low) < 0 ? UNUSUAL : high * POWERS_OF_TEN[fraction] + low;
        }
        if (value < 0) {
            return UNUSUAL;
        }
        value *= POWERS_OF_TEN[scale - fraction];
        return start > from ? -value : value;
    }

    /** How many digits stand before the mark in a number of any length such as -12.5 or 12; or -1 for any other text. */
    public static int wholeDigits(byte[] bytes, int from, int to, byte mark) {
        int start = bytes[from] == '-' ? from + 1 : from;
        int end = endOfDigits(bytes, start, to);
        boolean isNumber = end == to || (bytes[end] == mark && endOfDigits(bytes, end + 1, to) == to);
        return isNumber && end > start && (bytes[start] != '0' || end == start + 1) ? end - start : -1;
    }

    /** Whether a number has more digits than any program prints for a double. */
    public static boolean isLongerThanDouble(byte[] bytes, int from, int to) {
        return to - from > PRINTED_DOUBLE_DIGITS && significantDigits(bytes, from, to) > PRINTED_DOUBLE_DIGITS;
    }

    /** How many digits a number has from its first that is not zero. */
    static int significantDigits(byte[] bytes, int from, int to) {
        int count = 0;
        for (int at = from; at < to; at++) {
            count += bytes[at] <= '9' && bytes[at] >= (count == 0 ? '1' : '0') ? 1 : 0;
        }
        return count;
    }

    private static int endOfDigits(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && bytes[at] >= '0' && bytes[at] <= '9') {
            at++;
        }
        return at;
    }

    /** 2024-01-31, as days since 1970. */
    public static long isoDate(byte[] bytes, int from, int to) {
        long head = TextValues.wordAt(bytes, from);
        if (to - from != DATE_LENGTH || (head & 0xFF0000FF00000000L) != 0x2D00002D00000000L) {
            return UNUSUAL;
        }
        long tail = TextValues.wordAt(bytes, from + 2);
        long digits = ((head & 0xFFFFFFFFL) | (head >>> 8 & 0xFFFF00000000L) | (tail & 0xFFFF000000000000L)) ^ ZEROS;
        long pairs = digits * 10 + (digits >>> 8);
        int year = (int) (pairs & 0xFF) * 100 + (int) (pairs >>> 16 & 0xFF);
        int month = (int) (pairs >>> 32 & 0xFF);
        int day = (int) (pairs >>> 48 & 0xFF);
        if (!areDigits(digits)
                || year < 1
                || month < 1
                || month > 12
                || day < 1
                || (day > 28 && day > Month.of(month).length(Year.isLeap(year)))) {
            return UNUSUAL;
        }
        // Years that start in March have the leap day last, and months whose lengths follow a straight line.
        int early = (month - 3) >> 31;
        int marchYear = year + early;
        int dayOfYear = (153 * (month - 3 + (early & 12)) + 2) / 5 + day - 1;
        int leapDays = marchYear / 4 - marchYear / 100 + marchYear / 400;
        return 365L * marchYear + leapDays + dayOfYear - DAYS_FROM_MARCH_OF_YEAR_0_TO_1970;
    }

    /** A boolean, or a date or a time as ISO 8601 writes it. */
    public static long nonNumber(DataType type, byte[] bytes, int from, int to) {
        return switch (type.kind()) {
            case DATE -> isoDate(bytes, from, to);
            case TIMESTAMP -> isoTimestamp(bytes, from, to, type.hasNanos());
            case INSTANT -> isoInstant(bytes, from, to, type.hasNanos());
            case TIME -> time(bytes, from, to, type.hasNanos());
            case BOOLEAN -> truth(bytes, from, to);
            default -> UNUSUAL;
        };
    }

    /** 9:30, 23:59:59 or 23:59:59.25, as microseconds or nanoseconds since midnight. */
    static long time(byte[] bytes, int from, int to, boolean inNanos) {
        int colon = bytes[from + 1] == ':' ? from + 1 : from + 2;
        int tickDigits = inNanos ? NANO_DIGITS : MICRO_DIGITS;
        int fraction = to - colon - ":59:59.".length();
        boolean hasSeconds = to - colon != ":59".length();
        if (bytes[colon] != ':'
                || (hasSeconds && (fraction < -1 || fraction > tickDigits || bytes[colon + 3] != ':'))
                || (fraction >= 0 && bytes[colon + 6] != '.')) {
            return UNUSUAL;
        }
        long hour = digits(bytes, from, colon);
        long minute = digits(bytes, colon + 1, colon + 3);
        long second = hasSeconds ? digits(bytes, colon + 4, colon + 6) : 0;
        long part = fraction < 0 ? 0 : digits(bytes, to - fraction, to);
        if ((hour | minute | second | part) < 0 || hour > 23 || minute > 59 || second > 59) {
            return UNUSUAL;
        }
        return (hour * 3600 + minute * 60 + second) * POWERS_OF_TEN[tickDigits]
                + part * POWERS_OF_TEN[tickDigits - Math.max(0, fraction)];
    }

    /** 2024-01-31 23:59:59, perhaps with a T and a fraction, as microseconds or nanoseconds since 1970. */
    static long isoTimestamp(byte[] bytes, int from, int to, boolean inNanos) {
        int clock = from + DATE_LENGTH + 1;
        if (to - from < TIMESTAMP_LENGTH || (bytes[clock - 1] != ' ' && bytes[clock - 1] != 'T')) {
            return UNUSUAL;
        }
        long day = isoDate(bytes, from, from + DATE_LENGTH);
        long time = time(bytes, clock, to, inNanos);
        if (day == UNUSUAL || time == UNUSUAL || (inNanos && Math.abs(day) > MOST_DAYS_IN_NANOS)) {
            return UNUSUAL;
        }
        return day * SECONDS_PER_DAY * POWERS_OF_TEN[inNanos ? NANO_DIGITS : MICRO_DIGITS] + time;
    }

    /** A timestamp and then Z, +06 or +06:00, as microseconds or nanoseconds since 1970 in UTC. */
    static long isoInstant(byte[] bytes, int from, int to, boolean inNanos) {
        if (to - from <= TIMESTAMP_LENGTH) {
            return UNUSUAL;
        }
        if (bytes[to - 1] == 'Z') {
            return isoTimestamp(bytes, from, to - 1, inNanos);
        }
        boolean hasMinutes = bytes[to - 3] == ':';
        int sign = to - (hasMinutes ? "+06:00" : "+06").length();
        long hours = digits(bytes, sign + 1, sign + 3);
        long minutes = hasMinutes ? digits(bytes, to - 2, to) : 0;
        long local = bytes[sign] == '+' || bytes[sign] == '-' ? isoTimestamp(bytes, from, sign, inNanos) : UNUSUAL;
        if (local == UNUSUAL || (hours | minutes) < 0 || hours > 17 || minutes > 59) {
            return UNUSUAL;
        }
        long offset = (hours * 3600 + minutes * 60) * POWERS_OF_TEN[inNanos ? NANO_DIGITS : MICRO_DIGITS];
        return bytes[sign] == '+' ? local - offset : local + offset;
    }

    /** True or false, or t or f, in any letter case, as 1 or 0. */
    public static long truth(byte[] bytes, int from, int to) {
        if (to - from == 1) {
            int letter = bytes[from] | 0x20;
            return letter == 't' ? 1 : letter == 'f' ? 0 : UNUSUAL;
        }
        long lowerCase = TextValues.prefixAt(bytes, from, to - from) | 0x2020202020L;
        if (to - from == 4 && lowerCase == 0x2065757274L) {
            return 1;
        }
        return to - from == 5 && lowerCase == 0x65736C6166L ? 0 : UNUSUAL;
    }

    /** One to 18 digits. */
    private static long digits(byte[] bytes, int from, int to) {
        int length = to - from;
        if (length < 1 || length > DataType.LONG_DIGITS) {
            return UNUSUAL;
        }
        int first = ((length - 1) & 7) + 1;
        long value = eightDigits(TextValues.wordAt(bytes, from), first);
        for (int at = from + first; at < to && value >= 0; at += Long.BYTES) {
            long next = eightDigits(TextValues.wordAt(bytes, at), Long.BYTES);
            value = next < 0 ? UNUSUAL : value * 100_000_000 + next;
        }
        return value;
    }

    /** The first one to eight bytes of a word. Each multiplication joins neighbours: into pairs, fours, then all. */
    private static long eightDigits(long word, int length) {
        long digits = (word ^ ZEROS) << (Long.SIZE - Byte.SIZE * length);
        long pairs = (digits * 10 + (digits >>> 8)) & 0x00FF00FF00FF00FFL;
        long fours = (pairs * 100 + (pairs >>> 16)) & 0x0000FFFF0000FFFFL;
        return areDigits(digits) ? (fours * 10_000 + (fours >>> 32)) & 0xFFFFFFFFL : UNUSUAL;
    }

    /** Whether every byte is 0 to 9: adding 118 takes anything greater into the high bit. */
    private static boolean areDigits(long bytes) {
        return (((bytes + 118 * EACH_BYTE) | bytes) & HIGH_BITS) == 0;
    }

    /** Where a byte first stands in a word, or 8. */
    public static int indexOf(long word, byte wanted) {
        long zeroWhereEqual = word ^ (wanted * EACH_BYTE);
        return Long.numberOfTrailingZeros((zeroWhereEqual - EACH_BYTE) & ~zeroWhereEqual & HIGH_BITS) >>> 3;
    }
}

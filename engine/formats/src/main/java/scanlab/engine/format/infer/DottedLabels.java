package scanlab.engine.format.infer;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.LongStream;

/**
 * Finds numbers that may be labels, such as versions: a number type would merge 1.1 with 1.10, and put 3.10 before 3.9.
 * Nothing tells these from the scores 7.5 and 7.50, so such a column stays text, and is a number only in arithmetic.
 */
final class DottedLabels {
    /** A column with more spellings than this is taken for a quantity. */
    private static final int MOST_SPELLINGS = 2048;

    /** A sample with fewer spellings than this says little about how the column is written. */
    private static final int TELLING_SPELLINGS = 16;

    private static final int LONGEST = 12;

    /** A spelling is its digits times this, plus how many of them follow the point. */
    private static final int LENGTHS = 16;

    private final Set<Long> spellings = new HashSet<>();
    private boolean isQuantity;
    private boolean hasZeroAfterPoint;
    private int shortestFraction = Integer.MAX_VALUE;
    private int longestEndingInZero;

    DottedLabels(boolean arePossible) {
        isQuantity = !arePossible;
    }

    /** Takes a value that is a number. A fraction with a sign, a currency or an exponent is no label. */
    void add(byte[] bytes, int from, int to) {
        if (isQuantity) {
            return;
        }
        long digits = 0;
        int fraction = 0;
        boolean isBare = to - from <= LONGEST;
        for (int at = from; at < to; at++) {
            if (bytes[at] == '.') {
                fraction = to - at - 1;
            } else {
                isBare &= bytes[at] >= '0' && bytes[at] <= '9';
                digits = 10 * digits + bytes[at] - '0';
            }
        }
        if (fraction > 0) {
            spellings.add(spelling(digits, fraction));
            isQuantity = !isBare || spellings.size() > MOST_SPELLINGS;
            hasZeroAfterPoint |= fraction > 1 && bytes[to - fraction] == '0';
            shortestFraction = Math.min(shortestFraction, fraction);
            longestEndingInZero = Math.max(longestEndingInZero, digits % 10 == 0 ? fraction : 0);
        }
    }

    void addAll(DottedLabels other) {
        spellings.addAll(other.spellings);
        isQuantity |= other.isQuantity || spellings.size() > MOST_SPELLINGS;
        hasZeroAfterPoint |= other.hasZeroAfterPoint;
        shortestFraction = Math.min(shortestFraction, other.shortestFraction);
        longestEndingInZero = Math.max(longestEndingInZero, other.longestEndingInZero);
    }

    /**
     * Whether the rest of the file must be searched for labels. It need not be after a sample of amounts as programs
     * write them: some like 3.05, and all padded to one length or none padded.
     */
    boolean mayFollow() {
        boolean areAmounts =
                spellings.size() >= TELLING_SPELLINGS && hasZeroAfterPoint && shortestFraction >= longestEndingInZero;
        return !isQuantity && !areAmounts;
    }

    boolean areFound() {
        return !isQuantity
                && shortestFraction < longestEndingInZero
                && spellings.stream().anyMatch(spelling -> hasShorterSpelling(spelling) || countsOnToTen(spelling));
    }

    private static long spelling(long digits, long fraction) {
        return digits * LENGTHS + fraction;
    }

    /** Whether this is 1.10 beside 1.1. */
    private boolean hasShorterSpelling(long spelling) {
        long digits = spelling / LENGTHS;
        long fraction = spelling % LENGTHS;
        long shorter = spelling(digits / 10, fraction - 1);
        return digits % 10 == 0 && fraction > 1 && (spellings.contains(shorter) || hasShorterSpelling(shorter));
    }

    /** Whether this is 3.10 beside one of 3.1 to 3.9. */
    private boolean countsOnToTen(long spelling) {
        long whole = spelling / LENGTHS / 100;
        return spelling == spelling(100 * whole + 10, 2)
                && LongStream.rangeClosed(1, 9).anyMatch(part -> spellings.contains(spelling(10 * whole + part, 1)));
    }
}

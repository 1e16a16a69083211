package scanlab.engine.format.csv.detect;

import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Each column's sum up to some row. The difference of two of these is the sum of the rows between them. */
final class RunningSums {
    /** How far a sum of doubles may stray, as a share of itself. */
    private static final BigDecimal FLOATING_ERROR = new BigDecimal("1e-12");

    /**
     * How a row's numbers compare with the sums.
     *
     * @param isComplete whether every number is its column's sum, or is a key that the row shares with the one above
     * @param isLong whether a sum has three digits or more, which makes chance less likely
     * @param terms the most rows that went into one of the sums, or 0 if no number is a sum
     */
    record Match(boolean isComplete, boolean isLong, long terms) {}

    private final BigDecimal[] sums;
    private final long[] terms;

    RunningSums(int columns) {
        sums = new BigDecimal[columns];
        terms = new long[columns];
        Arrays.fill(sums, BigDecimal.ZERO);
    }

    RunningSums copy() {
        RunningSums copy = new RunningSums(sums.length);
        System.arraycopy(sums, 0, copy.sums, 0, sums.length);
        System.arraycopy(terms, 0, copy.terms, 0, sums.length);
        return copy;
    }

    void add(Row row) {
        add(row, 1);
    }

    RunningSums without(Row row) {
        RunningSums rest = copy();
        rest.add(row, -1);
        return rest;
    }

    private void add(Row row, int sign) {
        for (int column = 0; column < sums.length; column++) {
            BigDecimal number = row.number(column);
            if (number != null && number.signum() != 0) {
                sums[column] = sums[column].add(sign < 0 ? number.negate() : number);
                terms[column] += sign;
            }
        }
    }

    /** Compares a row with the sums of the rows since {@code earlier}. */
    Match match(Row row, RunningSums earlier, @Nullable Row neighbour) {
        boolean isComplete = true;
        boolean isLong = false;
        long mostTerms = 0;
        for (int column = 0; column < sums.length; column++) {
            BigDecimal stated = row.number(column);
            if (stated == null) {
                continue;
            }
            long count = terms[column] - earlier.terms[column];
            BigDecimal error = stated.subtract(sums[column].subtract(earlier.sums[column]));
            if (error.signum() != 0 && (row.label() == TotalsLabel.NONE || !isRounding(error.abs(), stated, count))) {
                isComplete &= neighbour != null && isSame(stated, neighbour.number(column));
            } else if (stated.signum() != 0) {
                isLong |= stated.precision() >= 3;
                mostTerms = Math.max(mostTerms, count);
            }
        }
        return new Match(isComplete, isLong, mostTerms);
    }

    /** A spreadsheet sums its numbers before it rounds them for display. */
    private static boolean isRounding(BigDecimal error, BigDecimal stated, long terms) {
        BigDecimal allowed = stated.ulp().multiply(BigDecimal.valueOf(terms / 2));
        return error.compareTo(allowed.max(stated.abs().multiply(FLOATING_ERROR))) <= 0
                && error.movePointRight(3).compareTo(stated.abs()) <= 0;
    }

    /** Whether the row could state the sums of these rows and more. */
    boolean couldBePartOf(Row row, Row neighbour) {
        boolean any = false;
        for (int column = 0; column < sums.length; column++) {
            BigDecimal stated = row.number(column);
            if (stated != null && stated.abs().compareTo(sums[column].abs()) >= 0) {
                any |= stated.signum() != 0;
            } else if (stated != null && row.label() == TotalsLabel.NONE && !isSame(stated, neighbour.number(column))) {
                return false;
            }
        }
        return any;
    }

    private static boolean isSame(BigDecimal number, @Nullable BigDecimal other) {
        return other != null && number.compareTo(other) == 0;
    }
}

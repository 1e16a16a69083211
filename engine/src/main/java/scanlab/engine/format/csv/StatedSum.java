package scanlab.engine.format.csv;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import scanlab.engine.format.infer.FastParsers;
import scanlab.engine.format.infer.Spellings;

/** A number in a row that may be a totals row, and the sum of the numbers that it would then stand for. */
final class StatedSum {
    /** A smaller sum matches by chance too often. */
    private static final BigInteger LEAST_TELLING = BigInteger.valueOf(100);

    private final int column;
    private final BigDecimal stated;
    private final LongPredicate isTerm;
    private final Spellings spellings;
    private BigDecimal found = BigDecimal.ZERO;
    private long terms;

    /** @param isTerm tells by a row's position whether it counts */
    StatedSum(int column, BigDecimal stated, LongPredicate isTerm, Spellings spellings) {
        this.column = column;
        this.stated = stated;
        this.isTerm = isTerm;
        this.spellings = spellings;
    }

    void add(RowIndex index) {
        for (int row = 0; row < index.rows(); row++) {
            BigDecimal number = isTerm.test(index.position(row, 0)) ? numberAt(index, row) : null;
            if (number != null && number.signum() != 0) {
                found = found.add(number);
                terms++;
            }
        }
    }

    boolean matches() {
        return stated.compareTo(found) == 0;
    }

    /** After only some of the rows: a sum is seldom less than a part of it. */
    boolean mayYetMatch() {
        return stated.abs().compareTo(found.abs()) >= 0;
    }

    boolean isTelling() {
        return stated.unscaledValue().abs().compareTo(LEAST_TELLING) >= 0;
    }

    long terms() {
        return terms;
    }

    private @Nullable BigDecimal numberAt(RowIndex index, int row) {
        FieldRange field = index.field(row, column);
        int scale = Math.max(0, found.scale());
        long usual = FastParsers.decimal(index.bytes(), field.from(), field.to(), (byte) '.', scale);
        if (usual != FastParsers.UNUSUAL) {
            return BigDecimal.valueOf(usual, scale);
        }
        return field.isEmpty() ? null : spellings.numberOf(field.text());
    }
}

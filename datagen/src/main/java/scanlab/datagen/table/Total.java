package scanlab.datagen.table;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/** A count and a sum that cannot overflow: slow, and plainly right. */
public final class Total {
    private long count;
    private BigInteger sum = BigInteger.ZERO;

    public void add(long value) {
        add(BigInteger.valueOf(value));
    }

    public void add(BigInteger value) {
        count++;
        sum = sum.add(value);
    }

    public long count() {
        return count;
    }

    /** As in SQL, the sum of no values is null. */
    public @Nullable BigInteger sum() {
        return count == 0 ? null : sum;
    }

    /** The sum of values that count units of 10^-scale. */
    public @Nullable BigDecimal sum(int scale) {
        return count == 0 ? null : new BigDecimal(sum, scale);
    }

    /** The mean of values that count units of 10^-scale. */
    public @Nullable Double mean(int scale) {
        return count == 0
                ? null
                : new BigDecimal(sum, scale)
                        .divide(BigDecimal.valueOf(count), MathContext.DECIMAL128)
                        .doubleValue();
    }
}

package scanlab.benchmarks.builtin.parquet;

import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.builtin.rows.BigSum;
import scanlab.benchmarks.builtin.simple.Measure;

/** One measure of one group, added up from column buffers. */
final class GroupTotals {
    private final Measure measure;
    private final ColumnBuffer[] factors;
    private final boolean exact;
    private final BigSum ofUnits = new BigSum();
    private double ofDoubles;
    private long count;

    GroupTotals(Measure measure, ColumnBuffer[] factors) {
        this.measure = measure;
        this.factors = factors;
        this.exact = measure.type().isExact();
    }

    void add(int row) {
        for (ColumnBuffer factor : factors) {
            if (factor.nulls[row]) {
                return;
            }
        }
        count++;
        if (!measure.isSum()) {
            return;
        }
        boolean isProduct = factors.length == 2;
        if (exact) {
            ofUnits.add(Math.multiplyExact(factors[0].values[row], isProduct ? factors[1].values[row] : 1));
        } else {
            ofDoubles += factors[0].doubleAt(row) * (isProduct ? factors[1].doubleAt(row) : 1);
        }
    }

    @Nullable
    Object result() {
        if (!measure.isSum()) {
            return count;
        }
        if (count == 0) {
            return null;
        }
        return exact ? measure.ofUnits(ofUnits.total()) : (Object) ofDoubles;
    }
}

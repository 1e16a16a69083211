package scanlab.engine.tools.verify;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Field;

/**
 * What is compared of one column.
 *
 * @param sum exact, for integers and decimals; none for other types
 * @param digest of all the values, in order. It catches what counts and sums miss: damaged text, two rows swapped.
 */
public record ColumnSummary(
        Field field, long nulls, @Nullable BigDecimal sum, long digest) {
    /** Words for what differs, or none if nothing does. */
    public List<String> differencesFrom(ColumnSummary other) {
        List<String> found = new ArrayList<>();
        if (nulls != other.nulls) {
            found.add("nulls " + nulls + " against " + other.nulls);
        }
        if (sum != null && other.sum != null && sum.compareTo(other.sum) != 0) {
            found.add("sum " + sum.toPlainString() + " against " + other.sum.toPlainString());
        }
        if (found.isEmpty() && digest != other.digest) {
            found.add("only the digests show it");
        }
        return found;
    }
}

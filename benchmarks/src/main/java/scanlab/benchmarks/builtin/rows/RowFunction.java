package scanlab.benchmarks.builtin.rows;

import org.jspecify.annotations.Nullable;

/** An expression made ready to run: it takes a row and gives a value, or null for SQL's NULL. */
interface RowFunction {
    @Nullable
    Object apply(@Nullable Object[] row);
}

package scanlab.engine.source;

import scanlab.engine.column.Schema;

/** A table that can be scanned: a file, or rows in memory. Immutable; it holds no open file between scans. */
public interface Source {
    /** How plans name it, such as {@code csv orders.csv}. */
    String describe();

    Schema schema();

    /**
     * Whether some types in {@link #schema} rest on a sample. A scan of such a source checks every value of the columns
     * it was asked for, selected or not, and throws a {@link ScanlabException} at the first that does not fit. The
     * engine then calls {@link #withSettledTypes} and starts again.
     */
    default boolean typesAreGuessed() {
        return false;
    }

    /** The same table after a pass over all of it, so that each column has the type of the whole file. */
    default Source withSettledTypes(int threads) {
        return this;
    }

    /** Whether the source keeps statistics by which a scan can pass over rows unread. */
    default boolean canSkipRowGroups() {
        return false;
    }

    Scan open(ScanRequest request);
}

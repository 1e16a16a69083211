package scanlab.engine.expr;

import java.util.Locale;

/** The functions that make one value from a group of rows. All pass over nulls; of no values, counts give 0 and the rest null. */
public enum AggregateFunction {
    COUNT,
    COUNT_DISTINCT,
    SUM,
    AVG,
    MIN,
    MAX,
    /** Of a sample: it divides by n - 1. */
    VARIANCE,
    /** The square root of {@link #VARIANCE}. */
    STDDEV,
    MEDIAN;

    /** What SQL calls it. */
    public String sqlName() {
        return this == COUNT_DISTINCT ? "count" : name().toLowerCase(Locale.ROOT);
    }
}

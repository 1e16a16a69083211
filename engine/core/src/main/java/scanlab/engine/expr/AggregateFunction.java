package scanlab.engine.expr;

import java.util.Locale;

/** The functions that make one value from a group of rows. All pass over nulls; of no values, counts give 0 and the rest null. */
public enum AggregateFunction {
    COUNT,

    SUM,
    AVG,
    MIN,
    MAX,
    /** Of a sample: it divides by n - 1. */
    VARIANCE,
    /** The square root of {@link #VARIANCE}. */
    STDDEV,
    MEDIAN,
    /** Between two values it lies on the line that joins them. */
    QUANTILE_CONT;

    /** What SQL calls it. */
    public String sqlName() {
        return name().toLowerCase(Locale.ROOT);
    }
}

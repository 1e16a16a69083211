package scanlab.engine.expr;

import java.util.Locale;

/** The functions that make one value from one row. */
public enum ScalarFunction {
    COALESCE(1, Integer.MAX_VALUE),
    /** The optional second argument, the digits to keep after the point, must be a constant. */
    ROUND(1, 2),
    ABS(1, 1),
    UPPER(1, 1),
    LOWER(1, 1),
    /** Counts code points of text, and bytes of a BLOB. */
    LENGTH(1, 1),
    YEAR(1, 1),
    MONTH(1, 1),
    DAY(1, 1);

    private final int fewestArguments;
    private final int mostArguments;

    ScalarFunction(int fewestArguments, int mostArguments) {
        this.fewestArguments = fewestArguments;
        this.mostArguments = mostArguments;
    }

    /** What SQL calls it. */
    public String sqlName() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean accepts(int argumentCount) {
        return argumentCount >= fewestArguments && argumentCount <= mostArguments;
    }
}

package scanlab.engine.format.parquet.decode;

import scanlab.engine.column.LongValues;
import scanlab.engine.column.Values;
import scanlab.engine.column.WideValues;

/** The last step for a column whose type allows more than 64 bits: most of its batches still fit longs. */
public final class WideNumbers {
    private final LongValues longs = new LongValues();

    /** The values as longs if they all fit, since operators are faster on those. */
    public Values narrow(Values values) {
        if (!(values instanceof WideValues wide)) {
            return values;
        }
        long[] out = longs.reset(wide.size());
        for (int row = 0; row < wide.size(); row++) {
            if (!WideValues.fitsLong(wide, row)) {
                return wide;
            }
            out[row] = wide.lows()[row];
        }
        longs.addNullsOf(wide);
        return longs;
    }
}

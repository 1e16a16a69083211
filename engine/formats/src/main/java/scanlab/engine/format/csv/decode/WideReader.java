package scanlab.engine.format.csv.decode;

import java.math.BigInteger;
import java.math.RoundingMode;
import scanlab.engine.column.DataType;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;
import scanlab.engine.column.WideValues;
import scanlab.engine.format.csv.scan.FieldRange;
import scanlab.engine.format.csv.scan.RowIndex;
import scanlab.engine.format.infer.FastParsers;
import scanlab.engine.format.infer.TextColumnType;

/** Exact numbers of up to 38 digits, which are read a digit at a time into two longs. */
final class WideReader implements ColumnReader {
    private final RowIndex index;
    private final PlainFields plain;
    private final DataType type;
    private final byte mark;
    private final int mostWholeDigits;
    private final WideValues values = new WideValues();

    WideReader(RowIndex index, TextColumnType column, PlainFields plain) {
        this.index = index;
        this.plain = plain;
        type = column.field().type();
        mark = (byte) column.notation().decimal();
        mostWholeDigits = type.isInteger() ? DataType.WIDE_DIGITS : type.precision() - type.scale();
    }

    @Override
    public Values read(int firstRow, Selection rows) {
        values.reset(rows.count());
        for (int i = 0; i < rows.count(); i++) {
            int row = firstRow + rows.rows()[i];
            FieldRange range = plain.find(row);
            if (range == null) {
                values.setNull(i);
            } else if (!readUsual(index.bytes(), range.from(), range.to(), i)) {
                BigInteger unscaled = JavaValues.toDecimal(plain.parse(row, range))
                        .setScale(type.scale(), RoundingMode.UNNECESSARY)
                        .unscaledValue();
                values.set(i, unscaled);
            }
        }
        return values.narrowed();
    }

    private boolean readUsual(byte[] bytes, int from, int to, int i) {
        int whole = FastParsers.wholeDigits(bytes, from, to, mark);
        int start = bytes[from] == '-' ? from + 1 : from;
        if (whole < 0 || whole > mostWholeDigits || to - start - whole - 1 > type.scale()) {
            return false;
        }
        long high = 0;
        long low = 0;
        for (int place = 0; place < whole + type.scale(); place++) {
            int at = start + (place < whole ? place : place + 1);
            long tenfold = low * 10;
            // The high half of an unsigned product, which JDK 17 has no method for.
            high = high * 10 + Math.multiplyHigh(low, 10) + (low >> 63 & 10);
            low = tenfold + (at < to ? bytes[at] - '0' : 0);
            high += Long.compareUnsigned(low, tenfold) < 0 ? 1 : 0;
        }
        if (start > from) {
            high = low == 0 ? -high : ~high;
            low = -low;
        }
        values.set(i, high, low);
        return true;
    }
}

package scanlab.engine.format.csv.decode;

import com.fasterxml.jackson.core.io.NumberInput;
import scanlab.engine.column.DataType;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;
import scanlab.engine.format.csv.scan.FieldRange;
import scanlab.engine.format.csv.scan.RowIndex;
import scanlab.engine.format.infer.FastParsers;
import scanlab.engine.format.infer.TextColumnType;

/** Doubles and floats. Rounding decimal text rightly and quickly is a subject of its own, so Jackson's parser does it. */
final class DoubleReader implements ColumnReader {
    /** Longer numbers might overflow, and are left to the plain parser. */
    private static final int LONGEST = 38;

    private final RowIndex index;
    private final PlainFields plain;
    private final byte mark;
    private final boolean isFloat;

    /** The sample held only printed doubles. One longer number would make the column one of wide decimals. */
    private final boolean expectsShortNumbers;

    private final char[] chars = new char[LONGEST];
    private final DoubleValues values = new DoubleValues();

    DoubleReader(RowIndex index, TextColumnType column, PlainFields plain, boolean fromSample) {
        this.index = index;
        this.plain = plain;
        this.mark = (byte) column.notation().decimal();
        isFloat = column.field().type().equals(DataType.FLOAT);
        expectsShortNumbers = fromSample && !column.hasExponents();
    }

    @Override
    public Values read(int firstRow, Selection rows) {
        double[] out = values.reset(rows.count());
        for (int i = 0; i < rows.count(); i++) {
            int row = firstRow + rows.rows()[i];
            FieldRange range = plain.find(row);
            if (range == null) {
                values.setNull(i);
            } else {
                out[i] = parse(row, range);
            }
        }
        return values;
    }

    private double parse(int row, FieldRange range) {
        byte[] bytes = index.bytes();
        int length = range.to() - range.from();
        if (expectsShortNumbers && FastParsers.isLongerThanDouble(bytes, range.from(), range.to())) {
            throw plain.misfit(row, range);
        }
        if (length > LONGEST || FastParsers.wholeDigits(bytes, range.from(), range.to(), mark) < 0) {
            return ((Number) plain.parse(row, range)).doubleValue();
        }
        for (int at = 0; at < length; at++) {
            byte next = bytes[range.from() + at];
            chars[at] = next == mark ? '.' : (char) next;
        }
        return isFloat
                ? NumberInput.parseFloat(chars, 0, length, true)
                : NumberInput.parseDouble(chars, 0, length, true);
    }
}

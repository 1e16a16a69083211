package scanlab.engine.format.csv;

import com.fasterxml.jackson.core.io.NumberInput;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;
import scanlab.engine.format.infer.FastParsers;
import scanlab.engine.format.infer.Notation;

/** Doubles. Rounding decimal text rightly and quickly is a subject of its own, so Jackson's parser does it. */
final class DoubleReader implements ColumnReader {
    /** Longer numbers might overflow, and are left to the plain parser. */
    private static final int LONGEST = 64;

    private final RowIndex index;
    private final PlainFields plain;
    private final byte mark;
    private final char[] chars = new char[LONGEST];
    private final DoubleValues values = new DoubleValues();

    DoubleReader(RowIndex index, Notation notation, PlainFields plain) {
        this.index = index;
        this.plain = plain;
        this.mark = (byte) notation.decimal();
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
        if (length > LONGEST || FastParsers.wholeDigits(bytes, range.from(), range.to(), mark) < 0) {
            return (Double) plain.parse(row, range);
        }
        for (int at = 0; at < length; at++) {
            byte next = bytes[range.from() + at];
            chars[at] = next == mark ? '.' : (char) next;
        }
        return NumberInput.parseDouble(chars, 0, length, true);
    }
}

package scanlab.engine.format.csv.decode;

import scanlab.engine.column.Field;
import scanlab.engine.column.Selection;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.format.Quoting;
import scanlab.engine.format.csv.CsvDescription;
import scanlab.engine.format.csv.scan.FieldRange;
import scanlab.engine.format.csv.scan.RowIndex;

/** Text, as ranges of the block itself. Only a batch with an escaped quote in it is copied. */
final class TextReader implements ColumnReader {
    private final RowIndex index;
    private final int column;
    private final Field field;
    private final boolean allQuoted;
    private final boolean keepsSpaces;
    private final boolean doublesQuotes;
    private final byte[][] nullWords;

    /** The sample had no value in this column, so the first one may give it another type. */
    private final boolean expectsNoValue;

    /** Whether {@code ""} is null rests on the sample, in which every field was quoted. */
    private final boolean doubtsEmpty;

    private final TextValues ranges = new TextValues();
    private final TextValues copies = new TextValues();

    TextReader(RowIndex index, CsvDescription description, int column, boolean fromSample) {
        this.index = index;
        this.column = column;
        field = description.columns().get(column).field();
        allQuoted = description.layout().allQuoted();
        keepsSpaces = description.layout().keepsSpaces();
        doublesQuotes = description.layout().quoting() == Quoting.DOUBLED;
        nullWords = FieldRange.utf8(description.nullWordsOf(column));
        expectsNoValue = fromSample && !description.columns().get(column).hasValues();
        doubtsEmpty = allQuoted && !description.isWhole();
    }

    /** Whether any value at all could be a misfit. */
    boolean canFail() {
        return expectsNoValue || doubtsEmpty;
    }

    @Override
    public Values read(int firstRow, Selection selection) {
        byte[] bytes = index.bytes();
        int[] bounds = index.bounds();
        int stride = index.stride();
        int first = firstRow * stride + column;
        int[] rows = selection.rows();
        int count = selection.count();
        ranges.resetOver(bytes, count);
        int[] starts = ranges.starts();
        int[] ends = ranges.ends();
        boolean alwaysLook = nullWords.length > 0 || expectsNoValue;
        boolean needsCopy = false;
        for (int i = 0; i < count; i++) {
            int slot = first + rows[i] * stride;
            int start = bounds[slot] + 1;
            int end = bounds[slot + 1];
            starts[i] = start;
            ends[i] = end;
            // Spaces and the quote come before all letters and digits.
            if (alwaysLook || start == end || (bytes[start] & 0xFF) <= '"' || (bytes[end - 1] & 0xFF) <= ' ') {
                if (!alwaysLook
                        && doublesQuotes
                        && end - start > 2
                        && bytes[start] == '"'
                        && FieldRange.nextQuote(bytes, start + 1) == end - 1) {
                    starts[i] = start + 1;
                    ends[i] = end - 1;
                } else {
                    needsCopy |= lookCloser(firstRow + rows[i], i);
                }
            }
        }
        return needsCopy ? copy(firstRow, rows, count) : ranges;
    }

    /** Narrows a row's range to its value, and returns whether that may have escapes. */
    private boolean lookCloser(int row, int i) {
        FieldRange range = index.field(row, column);
        if (keepsSpaces && range.isSpaced() && !range.isQuoted() && !range.isAnyOf(nullWords)) {
            return false;
        }
        boolean isNull = range.isEmpty() ? !range.isQuoted() || allQuoted : range.isAnyOf(nullWords);
        if (range.isEmpty() ? doubtsEmpty : expectsNoValue && !isNull) {
            throw new Misfit(index.position(row, column), FieldParser.misfit(field, range.text()));
        }
        if (isNull) {
            ranges.setNull(i);
            return false;
        }
        ranges.starts()[i] = range.from();
        ranges.ends()[i] = range.to();
        return range.mayHaveEscapes();
    }

    private TextValues copy(int firstRow, int[] rows, int count) {
        byte[] bytes = index.bytes();
        copies.reset(count);
        for (int i = 0; i < count; i++) {
            int start = ranges.starts()[i];
            if (ranges.isNull(i)) {
                copies.setNull(i);
            } else if (start > 0 && bytes[start - 1] == '"') {
                index.field(firstRow + rows[i], column).copyTo(copies, i);
            } else {
                copies.set(i, bytes, start, ranges.ends()[i]);
            }
        }
        return copies;
    }
}

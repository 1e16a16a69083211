package scanlab.engine.format.csv.decode;

import scanlab.engine.column.DataType;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;
import scanlab.engine.format.csv.CsvDescription;
import scanlab.engine.format.csv.scan.RowIndex;

/** Decodes one column of an indexed block, for one worker. */
public sealed interface ColumnReader permits TextReader, LongReader, DoubleReader, WideReader {
    /**
     * Reads the selected rows, counted from {@code firstRow}.
     *
     * @throws Misfit at the first value that does not fit
     */
    Values read(int firstRow, Selection rows);

    /** @param fromSample whether the type rests on a sample */
    static ColumnReader of(RowIndex index, CsvDescription description, int column, boolean fromSample) {
        DataType type = description.columns().get(column).field().type();
        if (type.isTextOrBytes()) {
            return new TextReader(index, description, column, fromSample);
        }
        PlainFields plain = new PlainFields(index, description, column, fromSample);
        if (type.isFloatingPoint()) {
            return new DoubleReader(index, description.columns().get(column), plain, fromSample);
        }
        return type.isWide()
                ? new WideReader(index, description.columns().get(column), plain)
                : new LongReader(index, description, column, plain);
    }
}

package scanlab.engine.format.csv;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;

/** Numbers of more than 64 bits, which few files need. */
record WideReader(PlainFields plain, DataType type) implements ColumnReader {
    @Override
    public Values read(int firstRow, Selection rows) {
        List<@Nullable Object> values = new ArrayList<>(rows.count());
        for (int i = 0; i < rows.count(); i++) {
            int row = firstRow + rows.rows()[i];
            FieldRange range = plain.find(row);
            values.add(range == null ? null : plain.parse(row, range));
        }
        return JavaValues.toValues(values, type);
    }
}

package scanlab.engine.format.csv;

import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Field;
import scanlab.engine.format.infer.TextColumnType;
import scanlab.engine.format.infer.ValueParser;

/** Reads the fields of a column that is not text through {@link ValueParser}: any spelling, at a string a value. */
final class PlainFields {
    private final RowIndex index;
    private final int column;
    private final Field field;
    private final ValueParser parser;
    private final byte[][] nullWords;

    PlainFields(RowIndex index, CsvDescription description, int column, boolean guessed) {
        TextColumnType type = description.columns().get(column);
        this.index = index;
        this.column = column;
        field = type.field();
        parser = new ValueParser(field.type(), type.notation(), guessed);
        nullWords = FieldRange.utf8(description.layout().nullWords());
    }

    /** The field, or null if it holds no value. */
    @Nullable
    FieldRange find(int row) {
        FieldRange range = index.field(row, column);
        return range.isEmpty() || range.isAnyOf(nullWords) ? null : range;
    }

    Object parse(int row, FieldRange range) {
        Object value = parser.parse(range.text());
        if (value == null) {
            throw new Misfit(index.position(row, column), FieldParser.misfit(field, range.text()));
        }
        return value;
    }
}

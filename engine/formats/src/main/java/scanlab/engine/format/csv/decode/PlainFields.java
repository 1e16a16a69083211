package scanlab.engine.format.csv.decode;

import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Field;
import scanlab.engine.format.csv.CsvDescription;
import scanlab.engine.format.csv.scan.FieldRange;
import scanlab.engine.format.csv.scan.RowIndex;
import scanlab.engine.format.infer.Spellings;
import scanlab.engine.format.infer.TextColumnType;
import scanlab.engine.format.infer.ValueParser;

/** Reads the fields of a column that is not text through {@link ValueParser}: any spelling, at a string a value. */
final class PlainFields {
    private final RowIndex index;
    private final int column;
    private final Field field;
    private final ValueParser parser;
    private final byte[][] nullWords;

    /** The type is declared, so no pass will list the placeholders that come after the sample. */
    private final boolean takesAnyPlaceholder;

    PlainFields(RowIndex index, CsvDescription description, int column, boolean fromSample) {
        TextColumnType type = description.columns().get(column);
        this.index = index;
        this.column = column;
        field = type.field();
        parser = new ValueParser(field.type(), type.notation(), fromSample);
        nullWords = FieldRange.utf8(description.nullWordsOf(column));
        takesAnyPlaceholder = !fromSample && !description.isWhole();
    }

    /** The field, or null if it holds no value. */
    @Nullable
    FieldRange find(int row) {
        FieldRange range = index.field(row, column);
        return range.isEmpty() || range.isAnyOf(nullWords) || (takesAnyPlaceholder && isPlaceholder(range))
                ? null
                : range;
    }

    private boolean isPlaceholder(FieldRange range) {
        return !Character.isDigit(index.bytes()[range.to() - 1] & 0xFF)
                && Spellings.isMissing(range.text(), field.type())
                && parser.parse(range.text()) == null;
    }

    Object parse(int row, FieldRange range) {
        Object value = parser.parse(range.text());
        if (value == null) {
            throw misfit(row, range);
        }
        return value;
    }

    Misfit misfit(int row, FieldRange range) {
        return new Misfit(index.position(row, column), FieldParser.misfit(field, range.text()));
    }
}

package scanlab.engine.format.csv.decode;

import java.util.List;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Field;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.csv.CsvDescription;
import scanlab.engine.format.csv.CsvLayout;
import scanlab.engine.format.csv.scan.RecordScanner;
import scanlab.engine.format.infer.Sighting;
import scanlab.engine.format.infer.ValueParser;

/** Turns one field of a column into a Java value, for a reader that goes a row at a time on one thread. */
public final class FieldParser {
    private final CsvLayout layout;
    private final Field field;
    private final List<String> nullWords;
    private final ValueParser values;

    public FieldParser(CsvDescription description, int column) {
        layout = description.layout();
        field = description.columns().get(column).field();
        nullWords = description.nullWordsOf(column);
        values = new ValueParser(field.type(), description.columns().get(column).notation(), false);
    }

    /**
     * @param text the field without its quotes, and with doubled quotes made single
     * @return one of the objects listed in {@code JavaValues}, or null
     */
    public @Nullable Object parse(String text, boolean quoted) {
        String value = quoted ? text : trim(text);
        if (layout.keepsSpaces() && field.type().isTextOrBytes() && !text.isEmpty() && !nullWords.contains(value)) {
            value = text;
        }
        boolean isEmptyText = quoted && !layout.allQuoted() && field.type().isTextOrBytes();
        if (value.isEmpty() ? !isEmptyText : nullWords.contains(value)) {
            return null;
        }
        Object parsed = values.parse(value);
        if (parsed == null) {
            throw new ScanlabException("In this file " + misfit(field, value));
        }
        return parsed;
    }

    static String misfit(Field field, String value) {
        return "the column \"" + field.name() + "\" has " + new Sighting(0, value).quoted()
                + ", which does not fit its type, "
                + field.type()
                + ". Fix the value, or change the type with --schema; --null, --decimal, --thousands and"
                + " --date-format say how values are written.";
    }

    private static String trim(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && RecordScanner.isSpace(text.charAt(from))) {
            from++;
        }
        while (to > from && RecordScanner.isSpace(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }
}

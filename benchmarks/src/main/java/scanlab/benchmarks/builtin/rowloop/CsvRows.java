package scanlab.benchmarks.builtin.rowloop;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.format.Quoting;
import scanlab.engine.format.csv.CsvDescription;
import scanlab.engine.format.csv.CsvLayout;
import scanlab.engine.format.csv.CsvSource;
import scanlab.engine.format.csv.Quirk;
import scanlab.engine.format.csv.decode.FieldParser;

/** FastCSV cuts the text into fields and calls this for each. Only the needed ones become strings, and then values. */
final class CsvRows extends AbstractBaseCsvCallbackHandler<@Nullable Object[]> {
    private final @Nullable FieldParser[] parsers;
    private final String[] texts;
    private final boolean[] inQuotes;
    private final boolean[] isInteger;
    private final boolean allQuoted;
    private boolean isEmpty;
    private int fields;

    private CsvRows(CsvDescription description, List<Integer> columns) {
        CsvLayout layout = description.layout();
        parsers = new FieldParser[layout.columnCount()];
        columns.forEach(column -> parsers[column] = new FieldParser(description, column));
        texts = new String[parsers.length];
        inQuotes = new boolean[parsers.length];
        isInteger = new boolean[parsers.length];
        for (int column : columns) {
            DataType type = description.columns().get(column).field().type();
            isInteger[column] = type.isInteger()
                    && !type.isWide()
                    && description.nullWordsOf(column).isEmpty();
        }
        allQuoted = layout.allQuoted();
    }

    /** FastCSV knows only doubled quotes, and nothing of rows among the data that are not data. */
    static boolean canRead(CsvDescription description) {
        return description.layout().quoting() == Quoting.DOUBLED
                && description.layout().skippedRows().isEmpty()
                && !description.quirks().contains(Quirk.REPEATED_HEADER);
    }

    /** Rows as wide as the schema, with null in each column not asked for. Closing the stream closes the file. */
    static Stream<@Nullable Object[]> read(CsvSource file, List<Integer> columns) {
        CsvDescription description = file.description();
        CsvLayout layout = description.layout();
        // The pass that inferred the types has already refused a row of the wrong width.
        return CsvReader.builder()
                .fieldSeparator(layout.separator())
                .trimWhitespacesAroundQuotes(description.quirks().contains(Quirk.SPACES))
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .maxBufferSize(2 * CsvLayout.MAX_ROW_BYTES)
                .build(new CsvRows(description, columns), file.openRows())
                .stream();
    }

    @Override
    protected void handleBegin(long line) {
        isEmpty = true;
        fields = 0;
    }

    @Override
    protected void handleField(int column, char[] buffer, int offset, int length, boolean quoted) {
        isEmpty = isEmpty && (quoted ? allQuoted && length == 0 : isSpaces(buffer, offset, length));
        fields++;
        if (column < parsers.length && parsers[column] != null) {
            texts[column] = new String(buffer, offset, length);
            inQuotes[column] = quoted;
        }
    }

    /** Null makes FastCSV pass over the record, as it must over a row of bare separators. */
    @Override
    protected @Nullable Object @Nullable [] buildRecord() {
        if (isEmpty) {
            return null;
        }
        @Nullable Object[] row = new Object[parsers.length];
        for (int column = 0; column < Math.min(parsers.length, fields); column++) {
            FieldParser parser = parsers[column];
            if (parser != null) {
                String text = texts[column];
                row[column] = isInteger[column] && isDigits(text)
                        ? (Object) Long.parseLong(text)
                        : parser.parse(text, inQuotes[column]);
            }
        }
        return row;
    }

    /** Most integers are bare digits, and need not go through the parser that knows every spelling. */
    private static boolean isDigits(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) < '0' || text.charAt(at) > '9') {
                return false;
            }
        }
        return !text.isEmpty();
    }

    private static boolean isSpaces(char[] buffer, int offset, int length) {
        for (int at = offset; at < offset + length; at++) {
            if (buffer[at] != ' ' && buffer[at] != '\t') {
                return false;
            }
        }
        return true;
    }
}

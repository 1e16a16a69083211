package scanlab.engine.format.csv;

import java.util.List;

/**
 * Where a file's rows are and how they are cut into fields.
 *
 * @param charset the name of the encoding
 * @param linesAbove lines before the header, or before the first row if there is none
 * @param headerNames as written but for spaces, one for each column, so perhaps empty or repeated; none with no header
 * @param linesBelow lines after the last row, not counting empty ones
 * @param trailingSeparators how many empty fields follow a row's last column
 * @param allQuoted whether every field is in quotes, which makes {@code ""} a null
 * @param dataStart where the rows begin, in bytes of the text as UTF-8
 * @param dataEnd where they stop, or {@code Long.MAX_VALUE} for the end of the file
 */
public record CsvLayout(
        String charset,
        boolean gzip,
        char separator,
        LineEnd lineEnd,
        int linesAbove,
        List<String> headerNames,
        int linesBelow,
        int columnCount,
        int trailingSeparators,
        boolean allQuoted,
        List<String> nullWords,
        long dataStart,
        long dataEnd) {

    public static final int MAX_COLUMNS = 10_000;
    public static final int MAX_FIELD_BYTES = 16 << 20;
    public static final int MAX_ROW_BYTES = 32 << 20;

    public CsvLayout {
        headerNames = List.copyOf(headerNames);
        nullWords = List.copyOf(nullWords);
    }

    public boolean hasHeader() {
        return !headerNames.isEmpty();
    }

    public int fieldsPerRow() {
        return columnCount + trailingSeparators;
    }

    CsvLayout notAllQuoted() {
        return new CsvLayout(
                charset,
                gzip,
                separator,
                lineEnd,
                linesAbove,
                headerNames,
                linesBelow,
                columnCount,
                trailingSeparators,
                false,
                nullWords,
                dataStart,
                dataEnd);
    }
}

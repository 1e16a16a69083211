package scanlab.engine.format.csv;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import scanlab.engine.column.Schema;
import scanlab.engine.format.infer.TextColumnType;

/**
 * All that is known about how a file is written: enough to read it with any library, and with no inference.
 *
 * @param isWhole whether all the file has been seen. Until then, types, quirks and counts are those of its first rows.
 */
public record CsvDescription(
        CsvLayout layout,
        List<TextColumnType> columns,
        Set<Quirk> quirks,
        long rows,
        @JsonProperty("settled") boolean isWhole) {

    public CsvDescription {
        columns = List.copyOf(columns);
        quirks = quirks.isEmpty() ? Set.of() : Collections.unmodifiableSet(EnumSet.copyOf(quirks));
    }

    /** The words that mean null in one column: those of the whole file, and its own. */
    public List<String> nullWordsOf(int column) {
        return Stream.concat(layout.nullWords().stream(), columns.get(column).nullWords().stream())
                .toList();
    }

    /** The names and types of the columns. */
    public Schema schema() {
        return new Schema(columns.stream().map(TextColumnType::field).toList());
    }
}

package scanlab.engine.tools.inspect;

import java.util.List;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Schema;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.FileSource;

/**
 * What {@link Inspector} found.
 *
 * @param file with its types inferred
 * @param columns those that can be read; the others have a note
 */
public record Inspection(FileSource file, long fileBytes, long rows, List<ColumnProfile> columns, List<String> notes) {
    /** The heap that the table would take, read as it is. */
    public long bytesAsRead() {
        return columns.stream().mapToLong(ColumnProfile::bytesAsRead).sum();
    }

    /** The heap that it would take once narrowed and dictionary-coded. */
    public long compactBytes() {
        return columns.stream().mapToLong(ColumnProfile::compactBytes).sum();
    }

    /**
     * The types for a schema file. It leaves out what declaring would spoil: a column in doubt, and digits in a text file
     * that were read as DOUBLE, which would then be rounded in a conversion too.
     */
    public Schema declarableSchema() {
        return new Schema(columns.stream()
                .map(ColumnProfile::field)
                .filter(field ->
                        file.format() == FileFormat.PARQUET || !field.type().equals(DataType.DOUBLE))
                .toList());
    }
}

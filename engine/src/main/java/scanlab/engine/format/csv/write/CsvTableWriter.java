package scanlab.engine.format.csv.write;

import java.io.OutputStream;
import java.util.function.Consumer;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.text.TextTableWriter;

/**
 * Writes a header and rows, with commas and line feeds. Null is a bare empty field and empty text is {@code ""}.
 *
 * <p>Readers skip a row of bare separators, so a row that is null in every column gets {@code ""} in a column that is
 * not text, where that also means null. If every column is text, CSV cannot hold such a row. If the marked column has
 * no value in any row, a reader needs a schema to know that it is not text.
 */
public final class CsvTableWriter extends TextTableWriter {
    /** A writer that refuses a row that CSV cannot hold. */
    public CsvTableWriter(OutputStream out, Schema schema, int threads) {
        this(out, schema, threads, problem -> {
            throw new ScanlabException(problem);
        });
    }

    /** A writer that tells {@code notes}, once and from any thread, of rows that CSV cannot hold, and goes on. */
    public CsvTableWriter(OutputStream out, Schema schema, int threads, Consumer<String> notes) {
        super(out, schema, new CsvSyntax(schema, notes), threads);
    }
}

package scanlab.engine.format.json.write;

import java.io.OutputStream;
import scanlab.engine.column.Schema;
import scanlab.engine.format.text.TextTableWriter;

/**
 * Writes an object a row, with every key in the schema's order. Exact numbers are JSON numbers with all their digits;
 * dates, timestamps, bytes, NaN and infinity are text.
 */
public final class JsonTableWriter extends TextTableWriter {
    private JsonTableWriter(OutputStream out, Schema schema, boolean inArray, int threads) {
        super(out, schema, new JsonSyntax(schema, inArray), threads);
    }

    /** One array of objects. */
    public static JsonTableWriter array(OutputStream out, Schema schema, int threads) {
        return new JsonTableWriter(out, schema, true, threads);
    }

    /** JSON Lines: one object a line. */
    public static JsonTableWriter lines(OutputStream out, Schema schema, int threads) {
        return new JsonTableWriter(out, schema, false, threads);
    }
}

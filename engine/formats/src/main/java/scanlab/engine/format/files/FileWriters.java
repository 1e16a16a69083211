package scanlab.engine.format.files;

import java.io.OutputStream;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.TableWriter;
import scanlab.engine.format.parquet.StoredTable;
import scanlab.engine.format.parquet.write.ParquetTableWriter;
import scanlab.engine.format.text.TextTableWriter;

/** Chooses the writer for a format. */
public final class FileWriters {
    private FileWriters() {}

    /** The writer flushes {@code out} when it finishes, and never closes it. */
    public static TableWriter open(FileFormat format, OutputStream out, Schema schema, WriteOptions options) {
        int threads = options.threads();
        return switch (format) {
            case CSV ->
                TextTableWriter.csv(out, schema, threads, problem -> {
                    throw new ScanlabException(problem);
                });
            case JSON, JSONL -> TextTableWriter.json(out, schema, threads, format == FileFormat.JSON);
            case PARQUET -> new ParquetTableWriter(out, schema, options.codec(), options.rowGroupRows(), threads);
        };
    }

    /** A writer of Parquet that takes the stored columns of another Parquet file, and keeps its types and metadata. */
    public static TableWriter openCopy(OutputStream out, StoredTable table, WriteOptions options) {
        return ParquetTableWriter.copying(out, table, options.codec(), options.rowGroupRows(), options.threads());
    }
}

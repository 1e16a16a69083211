package scanlab.engine.format.parquet;

import java.nio.file.Path;
import scanlab.engine.column.Schema;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.FileSource;
import scanlab.engine.source.Scan;
import scanlab.engine.source.ScanRequest;

/** A Parquet file as a table. Opening it reads the footer and nothing else. */
public final class ParquetSource implements FileSource {
    private final Path path;
    private final Footer footer;
    private final Schema schema;
    private final boolean keepsLongDecimals;

    private ParquetSource(Path path, Footer footer, boolean keepsLongDecimals) {
        this.path = path;
        this.footer = footer;
        this.keepsLongDecimals = keepsLongDecimals;
        schema = new Schema(footer.columns().stream().map(StoredColumn::field).toList());
    }

    public static ParquetSource open(Path path) {
        return new ParquetSource(path, Footer.read(path), false);
    }

    /** The same file, for copying: a decimal of more than 18 digits is a value like any other, not an error. */
    public ParquetSource keepingLongDecimals() {
        return new ParquetSource(path, footer, true);
    }

    /** What the footer says about row groups, encodings, sizes and statistics. */
    public ParquetLayout layout() {
        return ParquetLayout.of(footer);
    }

    @Override
    public Path path() {
        return path;
    }

    @Override
    public FileFormat format() {
        return FileFormat.PARQUET;
    }

    @Override
    public Schema schema() {
        return schema;
    }

    @Override
    public ParquetSource withSettledTypes(int threads) {
        return this;
    }

    @Override
    public boolean canSkipRowGroups() {
        return true;
    }

    @Override
    public Scan open(ScanRequest request) {
        return new ParquetScan(this, request);
    }

    Footer footer() {
        return footer;
    }

    boolean keepsLongDecimals() {
        return keepsLongDecimals;
    }
}

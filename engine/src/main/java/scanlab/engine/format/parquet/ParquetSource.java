package scanlab.engine.format.parquet;

import java.nio.file.Path;
import scanlab.engine.column.Schema;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.FileSource;
import scanlab.engine.source.Scan;
import scanlab.engine.source.ScanRequest;

/** A Parquet file as a table. Opening it reads the footer and nothing else. */
public final class ParquetSource implements FileSource {
    /** Most writers aim at pages of 1 MB, and a stream's own buffers would save little on those. */
    private static final long ORDINARY_PAGE = 2 << 20;

    private final Path path;
    private final Footer footer;
    private final Schema schema;
    private final boolean keepsLongDecimals;
    private final long pageMemory;

    private ParquetSource(Path path, Footer footer, boolean keepsLongDecimals, long pageMemory) {
        this.path = path;
        this.footer = footer;
        this.keepsLongDecimals = keepsLongDecimals;
        this.pageMemory = pageMemory;
        schema = new Schema(footer.columns().stream().map(StoredColumn::field).toList());
    }

    public static ParquetSource open(Path path) {
        return new ParquetSource(
                path, Footer.read(path), false, Runtime.getRuntime().maxMemory() / 6);
    }

    /** The same file, for copying: a decimal of more than 18 digits is a value like any other, not an error. */
    public ParquetSource keepingLongDecimals() {
        return new ParquetSource(path, footer, true, pageMemory);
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
    public ParquetSource reopened() {
        return new ParquetSource(path, Footer.read(path), keepsLongDecimals, pageMemory);
    }

    @Override
    public boolean canSkipRowGroups() {
        return true;
    }

    @Override
    public Scan open(ScanRequest request) {
        return new ParquetScan(this, request);
    }

    /** The share of each of the pages that a scan holds at once. A larger page is read as a stream. */
    long largestWholePage(long pagesHeld) {
        return Math.max(pageMemory / Math.max(1, pagesHeld), Math.min(pageMemory, ORDINARY_PAGE));
    }

    /** The same file, with another limit on what all the pages that a scan holds may take together. */
    ParquetSource withPageMemory(long bytes) {
        return new ParquetSource(path, footer, keepsLongDecimals, bytes);
    }

    Footer footer() {
        return footer;
    }

    boolean keepsLongDecimals() {
        return keepsLongDecimals;
    }
}

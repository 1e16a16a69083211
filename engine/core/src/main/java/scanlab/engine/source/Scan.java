package scanlab.engine.source;

import java.util.function.Supplier;

/**
 * One pass over a source, cut into morsels (blocks of a CSV file, row groups of a Parquet file) that workers claim.
 *
 * @param onClose lets go of the file
 */
public record Scan(Supplier<ScanCursor> cursors, Runnable onClose) implements AutoCloseable {
    /** A cursor for the calling thread. All the cursors of a scan together see each row once. */
    public ScanCursor newCursor() {
        return cursors.get();
    }

    @Override
    public void close() {
        onClose.run();
    }
}

package scanlab.engine.source;

import java.util.function.Supplier;

/** One pass over a source, cut into morsels (blocks of a CSV file, row groups of a Parquet file) that workers claim. */
public interface Scan extends AutoCloseable {
    /** A cursor for the calling thread. All the cursors of a scan together see each row once. */
    ScanCursor newCursor();

    @Override
    void close();

    /** A scan that makes its cursors so, and lets go of its file so. */
    static Scan of(Supplier<ScanCursor> cursors, Runnable onClose) {
        return new Scan() {
            @Override
            public ScanCursor newCursor() {
                return cursors.get();
            }

            @Override
            public void close() {
                onClose.run();
            }
        };
    }
}

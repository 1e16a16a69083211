package scanlab.engine.source;

/** One pass over a source, cut into pieces (blocks of a CSV file, row groups of a Parquet file) that workers claim. */
public interface Scan extends AutoCloseable {
    /** A cursor for the calling thread. All the cursors of a scan together see each row once. */
    ScanCursor newCursor();

    @Override
    void close();
}

package scanlab.engine.format.csv.scan;

/** An open {@link CsvFile}, which several threads may read by position. */
public interface TextBytes extends AutoCloseable {
    /** Returns how many bytes were read, which is fewer than {@code length} only at the end of the text. */
    int read(long position, byte[] into, int offset, int length);

    /** Promises that nothing before this position will be read again. */
    void release(long position);

    @Override
    void close();
}

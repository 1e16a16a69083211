package scanlab.engine.format;

import scanlab.engine.column.Segment;

/** Writes rows, in the order given, in some format. Calls come one at a time, though not always from one thread. */
public interface TableWriter extends AutoCloseable {
    void write(Segment segment);

    /** Writes what is still buffered, and the footer. Output that was not finished is not whole. */
    void finish();

    /** Frees threads and buffers, and writes nothing more. */
    @Override
    void close();
}

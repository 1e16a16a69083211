package scanlab.engine.format.parquet.decode;

import org.apache.parquet.format.RowGroup;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;

/** Reads one column for one cursor. Rows are counted from the start of the row group, and only ever go forward. */
public interface ChunkReader {
    void start(RowGroup group);

    /** Moves to a row, and returns the row by which a batch that starts there must end. */
    long moveTo(long row);

    /** The wanted rows of a batch. */
    Values read(long firstRow, int rows, Selection wanted);
}

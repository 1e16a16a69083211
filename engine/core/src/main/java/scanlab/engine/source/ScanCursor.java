package scanlab.engine.source;

import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;

/**
 * One worker's view of a scan. Nothing is decoded until {@link #read} asks for it, so the engine can read a filter's
 * columns first and the others only for the rows that pass.
 *
 * <p>A worker may stop between any two calls, or spend long on a batch. So a cursor may wait for another one only while
 * that one is inside {@link #nextMorsel}, and must not wait on after that one has thrown.
 */
public interface ScanCursor {
    int END = -1;

    /**
     * Claims the next morsel that no cursor has. Morsels are numbered 0, 1, 2... in file order, with no gaps; a morsel
     * that is skipped or empty keeps its number and has no batches.
     *
     * @return the morsel's number, or {@link #END}
     */
    int nextMorsel();

    /** Moves to the next batch of the claimed morsel and returns how many rows it has: 0 when the morsel is done. */
    int nextBatch();

    /**
     * Decodes one column of the current batch. The result has one value for each selected row, and is good until that
     * column is read again or the cursor moves. A column may be read several times in a batch, or not at all.
     *
     * @param column a position in the source's schema
     */
    Values read(int column, Selection rows);
}

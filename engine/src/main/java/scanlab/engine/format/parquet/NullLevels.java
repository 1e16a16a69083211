package scanlab.engine.format.parquet;

import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;
import scanlab.engine.column.CodedValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;

/**
 * Which rows of a page are null. A page stores a definition level for every row, 1 or 0, but a value only for the rows
 * that have one. This turns positions among rows into positions among values, and spreads values back over rows.
 */
final class NullLevels {
    private final RunDecoder runs = new RunDecoder();
    private final Selection wantedValues = new Selection();
    /** Only its null mask is used. */
    private final LongValues gaps = new LongValues();

    private int[] levels = new int[0];
    private int[] valuesBefore = new int[0];
    private int[] sources = new int[0];

    private boolean pageIsFull;
    private int batchStart;
    private int batchEnd;
    private int firstValue;
    private int valueCount;

    /** Starts a page of a column that cannot be null. */
    void startFull() {
        pageIsFull = true;
    }

    void start(PageBytes encoded, int rows) {
        runs.start(encoded, 1);
        // Many writers call every column optional. A page without nulls is then one run, and costs nothing more.
        pageIsFull = runs.repeats(1, 0, rows);
        batchStart = 0;
        batchEnd = 0;
        firstValue = 0;
        valueCount = 0;
    }

    /** Moves to the batch that starts at this row of the page. */
    void moveTo(int row, int rows) {
        if (pageIsFull) {
            firstValue = row;
            valueCount = rows;
            return;
        }
        while (batchEnd < row) {
            advance(Math.min(row - batchEnd, Batch.MAX_ROWS));
        }
        if (batchEnd == row) {
            advance(rows);
        }
    }

    /** How many values the page holds before this batch. */
    int firstValue() {
        return firstValue;
    }

    int valueCount() {
        return valueCount;
    }

    /** The positions, among the batch's values, of those that the wanted rows have. */
    Selection valuesOf(Selection wanted) {
        if (pageIsFull || valueCount == batchEnd - batchStart) {
            return wanted;
        }
        int count = wanted.count();
        int[] rows = wanted.rows();
        int[] positions = wantedValues.begin(count);
        gaps.reset(count);
        boolean[] isNull = gaps.writableNulls();
        int found = 0;
        for (int i = 0; i < count; i++) {
            int level = levels[rows[i]];
            positions[found] = valuesBefore[rows[i]];
            isNull[i] = level == 0;
            sources[i] = found * level;
            found += level;
        }
        return wantedValues.finish(found);
    }

    /** Gives each row that {@link #valuesOf} was asked about its value, or a null. {@code values} is not empty. */
    Values spread(Values values, ChunkDictionary dictionary, @Nullable Values reuse) {
        Values result = values.gather(sources, gaps.size(), reuse);
        if (result instanceof CodedValues coded) {
            dictionary.makeNull(coded, gaps.writableNulls());
        } else {
            result.addNullsOf(gaps);
        }
        return result;
    }

    private void advance(int rows) {
        batchStart = batchEnd;
        batchEnd += rows;
        firstValue += valueCount;
        if (runs.repeats(1, batchStart, rows)) {
            valueCount = rows;
            return;
        }
        if (levels.length == 0) {
            levels = new int[Batch.MAX_ROWS];
            valuesBefore = new int[Batch.MAX_ROWS];
            sources = new int[Batch.MAX_ROWS];
        }
        runs.read(batchStart, rows, levels);
        int values = 0;
        int seen = 0;
        for (int row = 0; row < rows; row++) {
            valuesBefore[row] = values;
            values += levels[row];
            seen |= levels[row];
        }
        DamageException.check(seen <= 1, "a row is neither null nor present");
        valueCount = values;
    }
}

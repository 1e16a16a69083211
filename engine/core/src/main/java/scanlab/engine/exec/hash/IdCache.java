package scanlab.engine.exec.hash;

import java.util.Arrays;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Selection;

/**
 * A shortcut past the hash table for keys that are small numbers already: dictionary codes, integers in a narrow range.
 * It is an array from such a code to its group. A row is hashed only if no earlier batch had its code.
 */
final class IdCache {

    private static final int UNKNOWN = -1;

    private final Selection misses = new Selection();
    private final int[] missedIds = new int[Batch.MAX_ROWS];
    private int[] idOfCode = new int[0];

    /** Finds the groups of the selected rows the slow way. */
    interface Fallback {
        void assign(Selection rows, int[] ids);
    }

    /** Forgets everything, and makes room for the codes below {@code codeCount}. */
    void reset(int codeCount) {
        if (idOfCode.length < codeCount) {
            idOfCode = new int[codeCount];
        }
        Arrays.fill(idOfCode, 0, codeCount, UNKNOWN);
    }

    void assign(int[] codes, int count, int[] ids, Fallback fallback) {
        if (lookUp(idOfCode, codes, count, ids)) {
            return;
        }
        int[] rows = misses.begin(count);
        int missed = 0;
        for (int row = 0; row < count; row++) {
            rows[missed] = row;
            missed += ids[row] >>> 31;
        }
        fallback.assign(misses.finish(missed), missedIds);
        for (int i = 0; i < missed; i++) {
            ids[rows[i]] = missedIds[i];
            idOfCode[codes[rows[i]]] = missedIds[i];
        }
    }

    private static boolean lookUp(int[] idOfCode, int[] codes, int count, int[] ids) {
        int all = 0;
        for (int row = 0; row < count; row++) {
            int id = idOfCode[codes[row]];
            ids[row] = id;
            all |= id;
        }
        return all >= 0;
    }
}

package scanlab.engine.exec.aggregate;

import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Values;

/**
 * One running value for every group, such as a count or a sum. Its state can be written out as a column and merged into
 * another accumulator of its kind: that is how threads combine their work, and how groups come back from disk.
 */
interface Accumulator {
    /** Makes room for this many groups. */
    void grow(int groupCount);

    /** Adds row i of {@code values} to group {@code groups[i]}. */
    void add(Values values, int[] groups, int count);

    /** The state of these groups. Threads may ask at once, when nothing more is being added. */
    Values state(int[] groups, int count, @Nullable Values reuse);

    /** Merges what another accumulator's {@link #state} gave. For a sum or a minimum, that is the same as adding it. */
    default void merge(Values state, int[] groups, int count) {
        add(state, groups, count);
    }

    /** About how many bytes the state takes, spare capacity aside. */
    default long usedBytes(int groupCount) {
        return (long) groupCount * Long.BYTES;
    }

    /** The length to grow an array to. Doubling keeps the copying linear. */
    static int capacityFor(int groupCount) {
        return groupCount <= 1 ? 1 : Integer.highestOneBit(groupCount - 1) << 1;
    }
}

package scanlab.engine.exec.group;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.column.WideValues;

/**
 * Every value of every group, because a median cannot be merged from anything less. Groups can go to disk, but the values
 * of one group must fit in memory together.
 *
 * <p>A group's state is its values as longs, end to end, after two longs that count those that passed 64 bits.
 * These are only counted, by sign: they lie outside all the others, and matter only if the median is one of them.
 */
final class AllValues implements Accumulator {
    static final int HEADER_WORDS = 2;
    static final int BELOW_ALL = 0;
    static final int ABOVE_ALL = 1;

    private static final int BYTES_PER_GROUP = 64;

    private final LongValues ordered = new LongValues();
    private long[] @Nullable [] lists = new long[0][];
    private int[] sizes = new int[0];
    private long valueCount;

    @Override
    public void grow(int groupCount) {
        int known = sizes.length;
        if (known < groupCount) {
            sizes = Arrays.copyOf(sizes, Accumulator.capacityFor(groupCount));
            lists = Arrays.copyOf(lists, sizes.length);
            Arrays.fill(sizes, known, sizes.length, HEADER_WORDS);
        }
    }

    @Override
    public void add(Values given, int[] groups, int count) {
        Values values = given instanceof DoubleValues doubles ? doubles.toOrderedLongs(ordered) : given;
        for (int row = 0; row < count; row++) {
            if (values.isNull(row)) {
                continue;
            }
            int group = groups[row];
            long[] list = listWithRoom(group, 1);
            if (values instanceof LongValues longs) {
                list[sizes[group]++] = longs.longs()[row];
            } else if (WideValues.unscaled(values, row).bitLength() < Long.SIZE) {
                list[sizes[group]++] = WideValues.unscaled(values, row).longValue();
            } else {
                list[WideValues.unscaled(values, row).signum() < 0 ? BELOW_ALL : ABOVE_ALL]++;
            }
        }
        valueCount += count;
    }

    @Override
    public void merge(Values state, int[] groups, int count) {
        for (int row = 0; row < count; row++) {
            LongBuffer theirs = words((TextValues) state, row);
            int group = groups[row];
            int added = theirs.remaining() - HEADER_WORDS;
            long[] list = listWithRoom(group, added);
            list[BELOW_ALL] += theirs.get(BELOW_ALL);
            list[ABOVE_ALL] += theirs.get(ABOVE_ALL);
            theirs.get(HEADER_WORDS, list, sizes[group], added);
            sizes[group] += added;
            valueCount += added;
        }
    }

    @Override
    public Values state(int[] groups, int count, @Nullable Values reuse) {
        TextValues result = reuse instanceof TextValues same ? same : new TextValues();
        result.reset(count);
        for (int i = 0; i < count; i++) {
            long[] list = lists[groups[i]];
            result.allocate(i, Math.multiplyExact(sizes[groups[i]], Long.BYTES));
            words(result, i).put(list == null ? new long[HEADER_WORDS] : list, 0, sizes[groups[i]]);
        }
        return result;
    }

    @Override
    public long usedBytes(int groupCount) {
        return (long) groupCount * BYTES_PER_GROUP + valueCount * Long.BYTES;
    }

    static LongBuffer words(TextValues states, int row) {
        return ByteBuffer.wrap(states.bytes(), states.starts()[row], states.length(row))
                .order(ByteOrder.nativeOrder())
                .asLongBuffer();
    }

    private long[] listWithRoom(int group, int more) {
        long[] list = lists[group];
        int needed = sizes[group] + more;
        if (list == null || list.length < needed) {
            int length = Math.max(needed, 2 * sizes[group] + HEADER_WORDS);
            list = list == null ? new long[length] : Arrays.copyOf(list, length);
            lists[group] = list;
        }
        return list;
    }
}

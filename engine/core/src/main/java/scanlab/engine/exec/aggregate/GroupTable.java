package scanlab.engine.exec.aggregate;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import scanlab.engine.column.Batch;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Values;
import scanlab.engine.exec.aggregate.AggregateLayout.AccumulatorSpec;
import scanlab.engine.exec.hash.KeyIndex;
import scanlab.engine.exec.pipeline.BatchSlicer;

/**
 * The table of a hash aggregation. The hash table turns each key into a group number, and each accumulator keeps an
 * array with a running value for each group. For one thread at a time.
 */
final class GroupTable {
    private static final Values NO_ARGUMENT = new LongValues();

    private final int keyCount;
    private final KeyIndex keys;
    private final List<AccumulatorSpec> specs;
    private final List<Accumulator> accumulators;
    private final int[] argumentColumns;
    private final int[] groupOfRow = new int[Batch.MAX_ROWS];

    /** @param cacheBits see {@link KeyIndex#of} */
    GroupTable(AggregateLayout layout, int cacheBits) {
        keyCount = layout.keyTypes().size();
        keys = KeyIndex.of(layout.keyTypes(), cacheBits);
        specs = layout.accumulators();
        accumulators = specs.stream().map(AccumulatorSpec::newAccumulator).toList();
        argumentColumns = layout.argumentColumns();
        accumulators.forEach(accumulator -> accumulator.grow(size()));
    }

    /** Adds a batch of the keys and then the arguments: one loop finds every row's group, and one for each accumulator adds. */
    void add(Batch input) {
        findGroups(input);
        for (int index = 0; index < accumulators.size(); index++) {
            Values argument = argumentColumns[index] < 0 ? NO_ARGUMENT : input.column(argumentColumns[index]);
            if (!specs.get(index).distinct()) {
                accumulators.get(index).add(argument, groupOfRow, input.rows());
            }
        }
    }

    /** Merges a batch that {@link #readStates} gave for another table. */
    void merge(Batch states) {
        findGroups(states);
        for (int index = 0; index < accumulators.size(); index++) {
            accumulators.get(index).merge(states.column(keyCount + index), groupOfRow, states.rows());
        }
    }

    private void findGroups(Batch batch) {
        keys.assign(batch, groupOfRow);
        for (Accumulator accumulator : accumulators) {
            accumulator.grow(size());
        }
    }

    /** The keys and states of up to {@code most} groups, from number {@code first} on. */
    Batch readStates(int first, int most, Batch into) {
        int[] groups = IntStream.range(first, Math.min(size(), first + most)).toArray();
        keys.read(groups, groups.length, into);
        for (int index = 0; index < accumulators.size(); index++) {
            Values reuse = into.column(keyCount + index);
            into.setColumn(keyCount + index, accumulators.get(index).state(groups, groups.length, reuse));
        }
        into.setRows(groups.length);
        return into;
    }

    void forEachStateBatch(int batchRows, Consumer<Batch> action) {
        Batch states = new Batch(keyCount + accumulators.size());
        BatchSlicer slicer = new BatchSlicer();
        for (int first = 0; first < size(); first += batchRows) {
            slicer.forEachSlice(readStates(first, batchRows, states), action);
        }
    }

    int size() {
        return keys.size();
    }

    /** About how many bytes the groups take, spare capacity aside. */
    long usedBytes() {
        long used = keys.usedBytes();
        for (Accumulator accumulator : accumulators) {
            used += accumulator.usedBytes(size());
        }
        return used;
    }
}

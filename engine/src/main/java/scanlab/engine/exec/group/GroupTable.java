package scanlab.engine.exec.group;

import java.util.Arrays;
import scanlab.engine.column.Batch;

/** The groups that one thread has seen, and their running figures. */
final class GroupTable {
    /** An array that has just doubled is half empty, and for a moment its old copy is alive as well. */
    private static final int GROWTH_ALLOWANCE = 3;

    private static final int NOT_FED_BY_INPUT = -1;

    private final int keyCount;
    private final GroupKeys keys;
    private final Accumulator[] accumulators;
    private final int[] inputColumns;
    private final int[] groupOfRow = new int[Batch.MAX_ROWS];

    GroupTable(Recipe recipe) {
        keyCount = recipe.keyTypes().size();
        keys = GroupKeys.of(recipe.keyTypes());
        accumulators = recipe.ingredients().stream()
                .map(Recipe.Ingredient::newAccumulator)
                .toArray(Accumulator[]::new);
        inputColumns = recipe.ingredients().stream()
                .mapToInt(ingredient -> ingredient.figure() == Recipe.Figure.DISTINCT_VALUES
                        ? NOT_FED_BY_INPUT
                        : recipe.inputs().indexOf(ingredient.argument()))
                .toArray();
        growAccumulators();
    }

    void add(Batch input) {
        findGroups(input);
        for (int index = 0; index < accumulators.length; index++) {
            if (inputColumns[index] != NOT_FED_BY_INPUT) {
                accumulators[index].add(input.column(inputColumns[index]), groupOfRow, input.rows());
            }
        }
    }

    /** Feeds one accumulator alone, from a batch of the keys and then one more column. */
    void addTo(int accumulator, Batch keysAndValue) {
        findGroups(keysAndValue);
        accumulators[accumulator].add(keysAndValue.column(keyCount), groupOfRow, keysAndValue.rows());
    }

    /** Merges a batch that {@link #readStates} gave, here or in another table. */
    void merge(Batch states) {
        findGroups(states);
        for (int index = 0; index < accumulators.length; index++) {
            accumulators[index].merge(states.column(keyCount + index), groupOfRow, states.rows());
        }
    }

    Batch readKeys(int[] groups, int count, Batch into) {
        keys.read(groups, count, into);
        into.setRows(count);
        return into;
    }

    Batch readStates(int[] groups, int count, Batch into) {
        for (int index = 0; index < accumulators.length; index++) {
            into.setColumn(keyCount + index, accumulators[index].state(groups, count, into.column(keyCount + index)));
        }
        return readKeys(groups, count, into);
    }

    /** The numbers of up to {@code most} groups, from {@code first} on. */
    int[] groupsFrom(int first, int most) {
        int[] groups = new int[Math.min(most, size() - first)];
        Arrays.setAll(groups, i -> first + i);
        return groups;
    }

    int size() {
        return keys.size();
    }

    boolean outgrows(long budgetBytes) {
        long used = keys.usedBytes();
        for (Accumulator accumulator : accumulators) {
            used += accumulator.usedBytes(size());
        }
        return used > budgetBytes / GROWTH_ALLOWANCE;
    }

    private void findGroups(Batch batch) {
        keys.assign(batch, groupOfRow);
        growAccumulators();
    }

    private void growAccumulators() {
        for (Accumulator accumulator : accumulators) {
            accumulator.grow(size());
        }
    }
}

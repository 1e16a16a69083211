package scanlab.course.exercises.checks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import scanlab.course.exercises.kit.Attempt;
import scanlab.course.exercises.kit.Check;
import scanlab.course.exercises.kit.Mistake;
import scanlab.course.exercises.kit.Outcome;
import scanlab.course.exercises.kit.Shown;

/** Compares codes and dictionary, and counts comparisons to tell a hash map from a search. */
public final class DictionaryEncodeCheck implements Check {
    private static final int ROWS = 5000;
    private static final int MOST_COMPARISONS_A_ROW = 10;

    private static final class Counted {
        private final int id;
        private final AtomicLong comparisons;

        Counted(int id, AtomicLong comparisons) {
            this.id = id;
            this.comparisons = comparisons;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            comparisons.incrementAndGet();
            return other instanceof Counted counted && counted.id == id;
        }

        @Override
        public int hashCode() {
            return id;
        }

        @Override
        public String toString() {
            return "value " + id;
        }
    }

    @Override
    public void run(Attempt attempt) {
        codes(attempt, List.of("Sylhet", "Dhaka", "Sylhet"))
                .explain(List.of(0, 1, 2), "This makes a new entry for every row. A value seen before keeps its code.")
                .explain(List.of(1, 0, 1), "Values enter the dictionary as they first appear, not sorted.")
                .expect(List.of(0, 1, 0));
        codes(attempt, List.of("Dhaka", new String("Dhaka".toCharArray())))
                .expect(
                        List.of(0, 0),
                        "These are two objects with the same text, as a file gives them. Compare with equals.");
        codes(attempt, Arrays.asList("Dhaka", null, "Khulna"))
                .expect(List.of(0, -1, 1), "A null is no value: its code is -1, and it stays out of the dictionary.");
        checkLargeColumn(attempt);

        attempt.ask("savesMemory", 1000L, 8L, 10L).expect(true, "Plain is 10,000 bytes, and encoded is 4,080.");
        attempt.ask("savesMemory", 1000L, 1000L, 10L)
                .expect(false, "On a column of ids the dictionary alone is as large as the plain column.");
        attempt.ask("savesMemory", 1000L, 700L, 10L)
                .expect(false, "Count the codes too: 7,000 + 4,000 bytes is more than 10,000.");
        long rows = 10L * attempt.random().nextInt(1000, 1_000_000_000);
        attempt.ask("savesMemory", rows, rows / 2 - 1, 8L).expect(true);
        attempt.ask("savesMemory", rows, rows / 2, 8L).expect(false, "The same size is no saving.");
    }

    private static Outcome codes(Attempt attempt, List<?> values) {
        return attempt.ask("encode", values, new ArrayList<>());
    }

    private static void checkLargeColumn(Attempt attempt) {
        AtomicLong comparisons = new AtomicLong();
        List<Counted> values = attempt.random()
                .ints(ROWS, 0, 500)
                .mapToObj(id -> new Counted(id, comparisons))
                .toList();
        List<Counted> dictionary = new ArrayList<>();
        Outcome codes = attempt.ask("encode", values, dictionary);
        long made = comparisons.get();
        List<Counted> distinct = values.stream().distinct().toList();
        new Outcome("Filling the dictionary", dictionary)
                .expect(distinct, "Add each value once, when it first appears.");
        codes.expect(values.stream().map(distinct::indexOf).toList());
        if (made > (long) MOST_COMPARISONS_A_ROW * ROWS) {
            throw new Mistake("The codes are right, but " + Shown.count(ROWS) + " rows took " + Shown.count(made)
                    + " comparisons, and about one a row is enough.\nindexOf or contains searches the dictionary from its"
                    + " start each time. A HashMap goes straight to the value.");
        }
    }
}

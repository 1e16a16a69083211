package scanlab.benchmarks.experiment;

import java.util.List;
import java.util.stream.Stream;
import scanlab.datagen.Shape;

/** The experiment {@code sort-count}. */
final class SortCount {
    /** The values of 100,000,000 pairs alone take 800 MB. */
    private static final int MEGABYTES = 512;

    /** Too little to gather the values of the default 5,000,000 pairs. */
    private static final int FEW_MEGABYTES = 64;

    private SortCount() {}

    static Experiment of(long defaultRows) {
        List<Case> cramped = Case.each("most-frequent", Input.CSV, "all-in-memory", "external-sort").stream()
                .map(one -> one.inHeapOf(FEW_MEGABYTES))
                .toList();
        return new Experiment(
                        "sort-count",
                        "What does it take to find the five largest values of a file, and the five most frequent, when each"
                                + " contender has " + MEGABYTES + " MB however large the file is?",
                        GeneratedTable.of(Shape.PAIRS, defaultRows),
                        Stream.concat(cases("largest", "top-k-heap"), cases("most-frequent", "hash-partitions"))
                                .toList())
                .plus(cramped)
                .aboutMemory();
    }

    /** @param shortcut the method that answers this question alone, without sorting the whole file */
    private static Stream<Case> cases(String question, String shortcut) {
        return Case.each(
                        question,
                        Input.CSV,
                        "all-in-memory",
                        shortcut,
                        "external-sort",
                        "system-sort",
                        "sqlite",
                        "engine",
                        "duckdb")
                .stream()
                .map(one -> one.withHeapMegabytes(MEGABYTES));
    }
}

package scanlab.course.exercises.checks;

import static scanlab.course.exercises.kit.Shown.show;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import scanlab.course.exercises.kit.Attempt;
import scanlab.course.exercises.kit.Check;
import scanlab.course.exercises.kit.Mistake;
import scanlab.course.exercises.kit.Outcome;

/** The large runs are made as they are read and checked as they are written, so only the student's code can fill the heap. */
public final class MergeRunsCheck implements Check {
    private static final int RUNS = 50;
    private static final int VALUES_A_RUN = 80_000;

    /** Takes the merged values, and keeps only what is needed to tell whether they are the right ones in order. */
    private static final class Tally implements LongConsumer {
        private long count;
        private long checksum;
        private long last = Long.MIN_VALUE;

        @Override
        public void accept(long value) {
            if (value < last) {
                throw new Mistake(
                        "Merging " + RUNS + " runs gave " + value + " after " + last + ", which is out of order.");
            }
            last = value;
            count++;
            checksum += scramble(value);
        }

        /** So that two wrong values cannot make up for each other. */
        static long scramble(long value) {
            return Long.rotateLeft(value * 0x9E3779B97F4A7C15L, 29) * value;
        }
    }

    @Override
    public int rounds() {
        return 1;
    }

    @Override
    public int heapMegabytes() {
        return 24;
    }

    @Override
    public String adviceOnMemory() {
        return "4,000,000 values take 32 MB as plain longs. Hold only the front value of each run, and pass each value on at once.";
    }

    @Override
    public void run(Attempt attempt) {
        merged(attempt, new long[][] {{1, 4, 5}, {2, 3, 6, 7}})
                .explain(
                        List.of(1, 4, 5, 2, 3, 6, 7),
                        "That is one run after another. Always pass on the least front value.")
                .explain(
                        List.of(1, 2, 3, 4, 5),
                        "The merge stopped when one run ended. The other runs still have values.")
                .expect(
                        List.of(1, 2, 3, 4, 5, 6, 7),
                        "A value that was taken out with next() must be kept until it is passed on.");
        merged(attempt, new long[][] {{1, 2, 2}, {1, 2}})
                .expect(
                        List.of(1, 1, 2, 2, 2),
                        "Equal values all count. A set, or the keys of a map, would keep only one.");
        try {
            merged(attempt, new long[][] {{}, {1}}).expect(List.of(1));
            merged(attempt, new long[][] {}).expect(List.of());
        } catch (Mistake mistake) {
            throw new Mistake(
                    mistake.getMessage() + "\nA run may be empty, and so may the list. Ask hasNext() first.", mistake);
        }
        merged(attempt, new long[][] {{3_000_000_000L}, {1}, {Long.MAX_VALUE}, {Long.MIN_VALUE}})
                .expect(
                        List.of(Long.MIN_VALUE, 1, 3_000_000_000L, Long.MAX_VALUE),
                        "Any long can be a value, so none can mark the end of a run. And comparing by subtracting can overflow: use Long.compare.");
        checkLargeRuns(attempt);
    }

    private static Outcome merged(Attempt attempt, long[][] runs) {
        List<Long> values = new ArrayList<>();
        LongConsumer out = value -> {
            values.add(value);
            if (values.size() > 100) {
                throw new Mistake("Merging " + show(runs) + " gave " + show(values)
                        + " and went on.\nMove on in the run that gave a value.");
            }
        };
        attempt.run("merge", iterators(Stream.of(runs).map(LongStream::of)), out);
        return new Outcome("Merging " + show(runs), values);
    }

    private static void checkLargeRuns(Attempt attempt) {
        long[] seeds = attempt.random().longs(RUNS).toArray();
        Tally tally = new Tally();
        attempt.run("merge", iterators(LongStream.of(seeds).mapToObj(MergeRunsCheck::ascending)), tally);
        new Outcome("Counting the values merged from " + RUNS + " runs", tally.count).expect(RUNS * VALUES_A_RUN);
        if (tally.checksum
                != LongStream.of(seeds)
                        .flatMap(MergeRunsCheck::ascending)
                        .map(Tally::scramble)
                        .sum()) {
            throw new Mistake("Merging " + RUNS
                    + " runs gave the right number of values in order, but not the values of the runs.");
        }
    }

    private static LongStream ascending(long seed) {
        SplittableRandom steps = new SplittableRandom(seed);
        return LongStream.iterate(steps.nextInt(1000), value -> value + steps.nextInt(1000))
                .limit(VALUES_A_RUN);
    }

    /** A list that the student may change, as by removing runs that have ended. */
    private static List<Iterator<Long>> iterators(Stream<LongStream> runs) {
        return runs.<Iterator<Long>>map(LongStream::iterator).collect(Collectors.toCollection(ArrayList::new));
    }
}

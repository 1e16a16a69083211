package lesson08;

import java.util.Iterator;
import java.util.List;
import java.util.function.LongConsumer;

/*
 * Merge k runs under a heap cap
 *
 * To sort more than fits in memory, one sorts a part at a time and writes each to disk as a "run". This is the last
 * step: merge the runs, each in ascending order, into one ascending sequence.
 *
 * Pass every value to out.accept(...), least first. Equal values all count. A run may be empty, and there may be no
 * runs. An iterator gives each value only once: next() takes it out, and there is no way back.
 *
 * The check ends with 4,000,000 values in 50 runs, and a heap of 24 MB. They do not fit, even in a long[].
 *
 * Run: scanlab exercise check merge-runs
 */
public class MergeRuns {
    public static void merge(List<Iterator<Long>> runs, LongConsumer out) {
        for (Iterator<Long> run : runs) {
            while (run.hasNext()) {
                out.accept(run.next());
            }
        }
    }
}

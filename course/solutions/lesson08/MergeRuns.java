package lesson08;

import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.LongConsumer;

/** The least value left is always at the front of some run, so memory holds just one value for each run. */
public class MergeRuns {
    private record Front(long value, Iterator<Long> rest) {}

    public static void merge(List<Iterator<Long>> runs, LongConsumer out) {
        Queue<Front> fronts = new PriorityQueue<>(Comparator.comparingLong(Front::value));
        for (Iterator<Long> run : runs) {
            addFront(run, fronts);
        }
        while (!fronts.isEmpty()) {
            Front least = fronts.remove();
            out.accept(least.value());
            addFront(least.rest(), fronts);
        }
    }

    private static void addFront(Iterator<Long> run, Queue<Front> fronts) {
        if (run.hasNext()) {
            fronts.add(new Front(run.next(), run));
        }
    }
}

package scanlab.benchmarks.builtin.sorting;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.PriorityQueue;
import java.util.function.LongConsumer;

/**
 * An external merge sort. Values are sorted a memory-load at a time into runs on disk, and the runs are merged. A merge
 * needs a buffer for each of its runs, so it takes at most {@code fanIn}, and more runs than that take several passes.
 */
final class SortedRuns implements Closeable {
    private final Path folder;
    private final int fanIn;
    private final long[] load;
    private int loaded;

    /** The runs that have been through no merge, then those that have been through one, and so on. */
    private final List<List<LongFile>> levels = new ArrayList<>();

    SortedRuns(Path folder, int valuesARun, int fanIn) {
        this.folder = folder;
        this.fanIn = fanIn;
        this.load = new long[valuesARun];
    }

    void add(long value) {
        load[loaded++] = value;
        if (loaded == load.length) {
            try {
                writeRun();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }

    /** Ends the adding. The last merge is never written: it runs as its values are asked for. */
    PrimitiveIterator.OfLong descending() throws IOException {
        writeRun();
        for (int level = 0; runs().size() > fanIn; level++) {
            mergeUp(level);
        }
        return new Merge(runs());
    }

    /** The runs that are on disk now. */
    List<LongFile> runs() {
        return levels.stream().flatMap(List::stream).toList();
    }

    @Override
    public void close() throws IOException {
        for (LongFile run : runs()) {
            run.close();
        }
    }

    private void writeRun() throws IOException {
        Arrays.sort(load, 0, loaded);
        LongFile run = newRun(0);
        while (loaded > 0) {
            run.write(load[--loaded]);
        }
        run.rewind();
        for (int level = 0; levels.get(level).size() == fanIn; level++) {
            mergeUp(level);
        }
    }

    private void mergeUp(int level) throws IOException {
        List<LongFile> runs = levels.get(level);
        LongFile merged = newRun(level + 1);
        new Merge(runs).forEachRemaining((LongConsumer) merged::write);
        merged.rewind();
        for (LongFile run : runs) {
            run.close();
        }
        runs.clear();
    }

    private LongFile newRun(int level) throws IOException {
        if (level == levels.size()) {
            levels.add(new ArrayList<>());
        }
        LongFile run = new LongFile(folder);
        levels.get(level).add(run);
        return run;
    }

    /** The k-way merge: a heap of runs, ordered by the value at the front of each. */
    private static final class Merge implements PrimitiveIterator.OfLong {
        private static final class Front {
            private final LongFile run;
            private long value;

            Front(LongFile run) {
                this.run = run;
            }
        }

        private final PriorityQueue<Front> fronts =
                new PriorityQueue<>((left, right) -> Long.compare(right.value, left.value));

        Merge(List<LongFile> runs) {
            runs.forEach(run -> advance(new Front(run)));
        }

        @Override
        public boolean hasNext() {
            return !fronts.isEmpty();
        }

        @Override
        public long nextLong() {
            Front greatest = fronts.remove();
            long value = greatest.value;
            advance(greatest);
            return value;
        }

        private void advance(Front front) {
            if (front.run.unread() > 0) {
                front.value = front.run.read();
                fronts.add(front);
            }
        }
    }
}

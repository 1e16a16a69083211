package scanlab.engine.exec.pipeline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import scanlab.engine.column.Batch;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;

/**
 * Where the threads' batches become one stream again, in the order of their morsels. Batches of the oldest unfinished
 * morsel go straight out; those of later morsels wait, and a thread that gets too far ahead waits with them.
 */
public final class OrderedOutput implements PhysicalOperator {
    private static final long MAX_WAITING_BYTES = 32 << 20;
    private static final long CHECK_FOR_FAILURE_MILLIS = 20;

    private final RunContext run;
    private final Schema schema;
    private final Consumer<Segment> out;
    private final Map<Integer, List<Segment>> waiting = new HashMap<>();
    private final Set<Integer> endedEarly = new HashSet<>();
    private long waitingBytes;
    private int oldestMorsel;

    public OrderedOutput(RunContext run, Schema schema, Consumer<Segment> out) {
        this.run = run;
        this.schema = schema;
        this.out = out;
    }

    @Override
    public Worker newWorker() {
        return new Worker() {
            private final BatchSlicer slicer = new BatchSlicer();
            private int morsel;

            @Override
            public void beginMorsel(int number) {
                morsel = number;
            }

            @Override
            public void push(Batch batch) {
                slicer.forEachSlice(batch, slice -> add(morsel, Segment.copyOf(slice, schema)));
            }

            @Override
            public void endMorsel() {
                end(morsel);
            }
        };
    }

    private synchronized void add(int morsel, Segment segment) {
        long limit = Math.min(MAX_WAITING_BYTES, run.threadBudget());
        while (morsel != oldestMorsel && waitingBytes > limit && !run.workers().shouldStop()) {
            try {
                wait(CHECK_FOR_FAILURE_MILLIS);
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw new CancellationException("Interrupted");
            }
        }
        if (morsel == oldestMorsel) {
            send(segment);
        } else {
            waiting.computeIfAbsent(morsel, unused -> new ArrayList<>()).add(segment);
            waitingBytes += segment.heapBytes();
        }
    }

    private synchronized void end(int morsel) {
        endedEarly.add(morsel);
        while (endedEarly.remove(oldestMorsel)) {
            oldestMorsel++;
            for (Segment segment : waiting.getOrDefault(oldestMorsel, List.of())) {
                waitingBytes -= segment.heapBytes();
                send(segment);
            }
            waiting.remove(oldestMorsel);
        }
        notifyAll();
    }

    /** After a failure a morsel may have been cut short, and what follows it must not look like the next rows. */
    private void send(Segment segment) {
        if (!run.workers().shouldStop()) {
            out.accept(segment);
        }
    }
}

package scanlab.engine.exec.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;

/**
 * Lets several pipelines, one after another, push into one operator: the inputs of a UNION, or a join's probe and then its
 * rows that found no match. Their morsels are numbered on, and they use the same workers.
 */
public final class Sequence {
    private final PhysicalOperator next;
    private final List<PhysicalOperator.Worker> workers = new ArrayList<>();
    private final AtomicInteger morsels = new AtomicInteger();
    private @Nullable Object current;
    private int firstMorsel;
    private int workersInUse;

    public Sequence(PhysicalOperator next) {
        this.next = next;
    }

    /** Where one of the pipelines pushes. */
    public PhysicalOperator newPart() {
        Object part = new Object();
        return () -> newWorker(part);
    }

    private synchronized PhysicalOperator.Worker newWorker(Object part) {
        if (!part.equals(current)) {
            current = part;
            firstMorsel = morsels.get();
            workersInUse = 0;
        }
        if (workersInUse == workers.size()) {
            workers.add(next.newWorker());
        }
        PhysicalOperator.Worker downstream = workers.get(workersInUse++);
        int first = firstMorsel;
        return new PhysicalOperator.Worker() {
            @Override
            public void beginMorsel(int morsel) {
                morsels.accumulateAndGet(first + morsel + 1, Math::max);
                downstream.beginMorsel(first + morsel);
            }

            @Override
            public void push(Batch batch) {
                downstream.push(batch);
            }

            @Override
            public void endMorsel() {
                downstream.endMorsel();
            }
        };
    }
}

package scanlab.datagen.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Keeps the first few of all that it is offered, in some order. */
public final class Best<T> {
    private final int limit;
    private final Comparator<T> order;
    private final List<T> kept = new ArrayList<>();

    public Best(int limit, Comparator<T> order) {
        this.limit = limit;
        this.order = order;
    }

    public void offer(T candidate) {
        if (kept.size() == limit) {
            if (order.compare(candidate, kept.get(limit - 1)) >= 0) {
                return;
            }
            kept.remove(limit - 1);
        }
        kept.add(candidate);
        kept.sort(order);
    }

    /** Best first. */
    public Stream<T> stream() {
        return kept.stream();
    }
}

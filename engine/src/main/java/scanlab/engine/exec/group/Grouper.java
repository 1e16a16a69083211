package scanlab.engine.exec.group;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Batch;

/**
 * One thread's aggregation. It starts with one table of its own. If that grows too large, the thread deals the table's
 * groups into {@link Partitions}, and from then on all its input as well.
 */
final class Grouper {
    private final Recipe recipe;
    private final Predicate<GroupTable> isTooLarge;
    private final Partitions partitions;
    private final Map<Feed, Dealer> dealers = new HashMap<>();
    private @Nullable GroupTable table;

    Grouper(Recipe recipe, GroupTable table, Predicate<GroupTable> isTooLarge, Partitions partitions) {
        this.recipe = recipe;
        this.table = table;
        this.isTooLarge = isTooLarge;
        this.partitions = partitions;
    }

    void add(Feed feed, Batch batch) {
        if (table == null) {
            dealers.computeIfAbsent(feed, unused -> new Dealer(recipe.keyTypes().size(), feed, partitions))
                    .add(batch);
            return;
        }
        feed.into(table, batch);
        if (isTooLarge.test(table)) {
            dealEverything();
        }
    }

    /** The thread's own table; null once it has turned to partitions. */
    @Nullable
    GroupTable table() {
        return table;
    }

    /** Hands all that this thread still holds to the partitions. */
    void dealEverything() {
        GroupTable full = table;
        table = null;
        if (full != null) {
            full.forEachStateBatch(Batch.MAX_ROWS, states -> add(Feed.STATES, states));
        }
        dealers.values().forEach(Dealer::flush);
        dealers.clear();
    }
}

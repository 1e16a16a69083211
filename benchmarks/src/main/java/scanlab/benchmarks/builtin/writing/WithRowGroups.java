package scanlab.benchmarks.builtin.writing;

import java.io.IOException;
import scanlab.benchmarks.builtin.engine.EngineContender;
import scanlab.benchmarks.builtin.shared.BuiltInContender;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.api.LazyTable;
import scanlab.engine.api.Scanlab;
import scanlab.engine.format.files.WriteOptions;
import scanlab.engine.format.parquet.Codec;

/**
 * The engine on a copy of the orders with row groups of another size: {@code sorted-groups-of-ROWS} by date, as the orders
 * come, or {@code shuffled-groups-of-ROWS}.
 */
public final class WithRowGroups extends BuiltInContender {
    public static final String SORTED = "sorted-groups-of-";
    public static final String SHUFFLED = "shuffled-groups-of-";

    /** Times an odd number, modulo 2^32, neighbours land far apart and no two ids meet. */
    private static final String SCATTERED = "order_id * 2654435761 % 4294967296";

    public WithRowGroups() {
        super(EngineContender.NAME);
    }

    @Override
    public Session open(Task task) throws IOException {
        boolean shuffled = task.variant().startsWith(SHUFFLED);
        int groupRows = Integer.parseInt(task.variant().substring((shuffled ? SHUFFLED : SORTED).length()));
        LazyTable orders = EngineContender.scan(task);
        ScratchFile copy = new ScratchFile(task);
        LazyTable inOrder = shuffled ? orders.sort(Scanlab.expr(SCATTERED).asc()) : orders;
        inOrder.write(copy.path(), new WriteOptions(Codec.SNAPPY, groupRows, task.threads()));
        return copy.timeAsking();
    }
}

package scanlab.benchmarks.builtin.shared;

import java.util.List;
import java.util.stream.IntStream;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.optimizer.ProjectionPushdownRule;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ScanNode;

/** Which columns of its file a plan needs. Every contender is told, so that none reads more than it must. */
public final class UsedColumns {
    private UsedColumns() {}

    /** For a plan over one table: ascending positions in the file's schema. */
    public static List<Integer> of(Plan plan) {
        ScanNode scan = Tasks.scanOf(new ProjectionPushdownRule().apply(plan));
        scan.schema().fields().forEach(Field::requireReadable);
        return scan.columns().stream().map(scan.source().schema()::indexOf).toList();
    }

    /** Every column that can be read, for a variant that reads them all. */
    public static List<Integer> all(Schema schema) {
        return IntStream.range(0, schema.size())
                .filter(column -> schema.field(column).problem() == null)
                .boxed()
                .toList();
    }
}

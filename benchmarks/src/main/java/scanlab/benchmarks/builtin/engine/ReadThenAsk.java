package scanlab.benchmarks.builtin.engine;

import static scanlab.benchmarks.builtin.engine.EngineContender.scan;

import java.util.List;
import scanlab.benchmarks.builtin.shared.BuiltInContender;
import scanlab.benchmarks.builtin.shared.Tasks;
import scanlab.benchmarks.builtin.shared.UsedColumns;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.api.LazyTable;
import scanlab.engine.api.Scanlab;
import scanlab.engine.api.Settings;
import scanlab.engine.api.Table;
import scanlab.engine.expr.Expr;
import scanlab.engine.plan.LimitNode;
import scanlab.engine.sql.SqlQuery;

/**
 * The eager engine, told at reading time how to hold less. A variant is {@code all-columns} or {@code used-columns},
 * which may go on with {@code -compact-after} or {@code -compact-at-read}. The variant {@code first-rows} reads no more
 * rows than the question's LIMIT.
 */
public final class ReadThenAsk extends BuiltInContender {
    public static final String ALL_COLUMNS = "all-columns";
    public static final String USED_COLUMNS = "used-columns";
    public static final String COMPACT_AFTER = "-compact-after";
    public static final String COMPACT_AT_READ = "-compact-at-read";
    public static final String FIRST_ROWS = "first-rows";

    public ReadThenAsk() {
        super(EagerEngineContender.NAME);
    }

    @Override
    public Session open(Task task) {
        SqlQuery query = SqlQuery.parse(task.question().sql());
        Settings settings = EngineContender.settingsOf(task);
        return () -> {
            LazyTable wanted = partOf(task);
            var read = task.variant().endsWith(COMPACT_AT_READ) ? wanted.runCompact() : wanted.run();
            // For a moment both forms of the table are held.
            Table table = task.variant().endsWith(COMPACT_AFTER) ? read.table().compact() : read.table();
            Table answer = table.lazy().with(settings).sql(query).collect();
            return EngineContender.resultOf(List.of(answer))
                    .withBytesRead(read.stats().bytesRead());
        };
    }

    /** The task's file, with only the columns that its question uses. */
    static LazyTable usedColumns(Task task) {
        List<String> names = task.file().schema().names();
        return scan(task)
                .select(UsedColumns.of(Tasks.planOf(task)).stream()
                        .map(names::get)
                        .map(Scanlab::col)
                        .toArray(Expr[]::new));
    }

    private static LazyTable partOf(Task task) {
        if (task.variant().equals(FIRST_ROWS)) {
            return scan(task)
                    .head(Tasks.planOf(task).steps().stream()
                            .filter(LimitNode.class::isInstance)
                            .map(LimitNode.class::cast)
                            .mapToLong(LimitNode::count)
                            .findFirst()
                            .orElseThrow());
        }
        return task.variant().startsWith(USED_COLUMNS) ? usedColumns(task) : scan(task);
    }
}

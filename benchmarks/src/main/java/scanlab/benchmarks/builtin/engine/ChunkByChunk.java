package scanlab.benchmarks.builtin.engine;

import java.util.List;
import scanlab.benchmarks.builtin.shared.BuiltInContender;
import scanlab.benchmarks.builtin.shared.Tasks;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.api.RunningAggregate;
import scanlab.engine.api.Settings;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.exec.RunStats;
import scanlab.engine.expr.Expr;
import scanlab.engine.plan.AggregateNode;
import scanlab.engine.plan.FilterNode;

/**
 * The eager engine on one chunk at a time, with aggregates that merge: {@code chunks-of-10000}, say. Like the eager
 * engine it reads every column, so the two differ in nothing but how many rows they hold.
 */
public final class ChunkByChunk extends BuiltInContender {
    public static final String CHUNKS_OF = "chunks-of-";

    public ChunkByChunk() {
        super(EagerEngineContender.NAME);
    }

    @Override
    public Session open(Task task) {
        if (!(Tasks.planOf(task) instanceof AggregateNode question && question.input() instanceof FilterNode where)) {
            throw new UnsupportedException("chunks, for a question that is not a WHERE and then a GROUP BY.");
        }
        int chunkRows = Integer.parseInt(task.variant().substring(CHUNKS_OF.length()));
        Settings settings = EngineContender.settingsOf(task);
        return () -> {
            RunningAggregate totals = RunningAggregate.groupBy(question.keys().toArray(Expr[]::new))
                    .agg(question.aggregates().toArray(Expr[]::new));
            // The task's other threads are reading the next chunk meanwhile.
            RunStats read = EngineContender.scan(task)
                    .forEachChunk(
                            chunkRows,
                            chunk -> totals.add(chunk.lazy()
                                    .with(settings.withThreads(1))
                                    .filter(where.condition())
                                    .collect()));
            return EngineContender.resultOf(List.of(totals.result())).withBytesRead(read.bytesRead());
        };
    }
}

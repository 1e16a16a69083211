package scanlab.engine.exec;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;
import scanlab.engine.expr.AggregateCall;
import scanlab.engine.expr.AggregateFunction;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ScanNode;
import scanlab.engine.source.MemorySource;

/** Builds small tables and runs plans over them, with no SQL and no optimizer in between. */
final class Plans {
    private Plans() {}

    record Outcome(List<List<Object>> rows, RunStats stats) {}

    static ScanNode scanOf(Schema schema, List<List<Object>> rows) {
        List<Segment> segments = new ArrayList<>();
        for (int from = 0; from < rows.size(); from += 1000) {
            segments.add(Segment.ofRows(rows.subList(from, Math.min(rows.size(), from + 1000)), schema));
        }
        return ScanNode.of(new MemorySource(schema, segments));
    }

    static List<List<Object>> rows(int count, IntFunction<List<Object>> row) {
        return IntStream.range(0, count).mapToObj(row).toList();
    }

    static Outcome run(Plan plan, ExecOptions options) {
        List<List<Object>> rows = new ArrayList<>();
        Schema schema = plan.schema();
        RunStats stats = Executor.run(plan, options, segment -> rows.addAll(segment.toRows(schema)));
        return new Outcome(rows, stats);
    }

    static Expr call(AggregateFunction function, String column) {
        return new AggregateCall(function, new ColumnRef(column));
    }
}

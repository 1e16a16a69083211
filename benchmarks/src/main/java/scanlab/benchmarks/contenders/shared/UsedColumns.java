package scanlab.benchmarks.contenders.shared;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import scanlab.engine.column.Schema;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.SortKey;
import scanlab.engine.plan.AggregateNode;
import scanlab.engine.plan.FilterNode;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ProjectNode;
import scanlab.engine.plan.ScanNode;
import scanlab.engine.plan.SortNode;
import scanlab.engine.plan.TopKNode;

/** Which columns of its file a plan needs. Every contender is told, so that none reads more than it must. */
public final class UsedColumns {
    private UsedColumns() {}

    /** Ascending positions in the file's schema. */
    public static List<Integer> of(Plan plan) {
        Schema schema = plan.scan().source().schema();
        Set<String> names = new HashSet<>();
        if (passesColumnsOn(plan, names)) {
            names.addAll(schema.names());
        }
        names.forEach(name -> schema.field(name).requireReadable());
        return names.stream().map(schema::indexOf).distinct().sorted().toList();
    }

    /** Every column that can be read, for a variant that reads them all. */
    public static List<Integer> all(Schema schema) {
        return IntStream.range(0, schema.size())
                .filter(column -> schema.field(column).problem() == null)
                .boxed()
                .toList();
    }

    /** Adds the file's columns that this step and those below name, and says whether it still gives all of them. */
    private static boolean passesColumnsOn(Plan step, Set<String> names) {
        if (step instanceof ScanNode) {
            return true;
        }
        if (!passesColumnsOn(step.inputs().get(0), names)) {
            return false;
        }
        expressionsOf(step).forEach(expr -> names.addAll(expr.columnNames()));
        return !(step instanceof ProjectNode || step instanceof AggregateNode);
    }

    private static Stream<Expr> expressionsOf(Plan step) {
        if (step instanceof FilterNode filter) {
            return Stream.of(filter.condition());
        }
        if (step instanceof ProjectNode project) {
            return project.columns().stream();
        }
        if (step instanceof AggregateNode aggregate) {
            return Stream.concat(aggregate.keys().stream(), aggregate.aggregates().stream());
        }
        if (step instanceof TopKNode top) {
            return top.keys().stream().map(SortKey::value);
        }
        return step instanceof SortNode sort ? sort.keys().stream().map(SortKey::value) : Stream.empty();
    }
}

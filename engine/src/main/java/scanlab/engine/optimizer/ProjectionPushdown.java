package scanlab.engine.optimizer;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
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

/** Works out, from the top down, which columns each step needs, so that the scan reads no others. */
public final class ProjectionPushdown implements Rule {
    @Override
    public String name() {
        return "projection-pushdown";
    }

    @Override
    public Plan apply(Plan plan) {
        return prune(plan, Set.copyOf(plan.schema().names()));
    }

    /** The same step, giving at least the wanted columns. */
    private static Plan prune(Plan step, Set<String> wanted) {
        if (step instanceof ScanNode scan) {
            return scan.withColumns(
                    scan.columns().stream().filter(wanted::contains).toList());
        }
        Plan input = step.inputs().get(0);
        if (step instanceof ProjectNode project) {
            List<String> names = project.schema().names();
            List<Expr> kept = IntStream.range(0, names.size())
                    .filter(index -> wanted.contains(names.get(index)))
                    .mapToObj(project.columns()::get)
                    .toList();
            return ProjectNode.unlessIdentity(prune(input, columnsOf(kept, input)), kept);
        }
        Set<String> needed = columnsOf(expressionsOf(step), input);
        if (!(step instanceof AggregateNode)) {
            needed.addAll(wanted);
        }
        return step.withInput(prune(input, needed));
    }

    private static List<Expr> expressionsOf(Plan step) {
        if (step instanceof FilterNode filter) {
            return List.of(filter.condition());
        }
        if (step instanceof AggregateNode groups) {
            return Stream.concat(groups.keys().stream(), groups.aggregates().stream())
                    .toList();
        }
        List<SortKey> keys =
                step instanceof SortNode sort ? sort.keys() : step instanceof TopKNode top ? top.keys() : List.of();
        return keys.stream().map(SortKey::value).toList();
    }

    /** Spelt as the input spells them, which may be in another letter case. */
    private static Set<String> columnsOf(List<Expr> expressions, Plan input) {
        Schema schema = input.schema();
        return expressions.stream()
                .flatMap(expr -> expr.columnNames().stream())
                .map(name -> schema.field(name).name())
                .collect(Collectors.toCollection(HashSet::new));
    }
}

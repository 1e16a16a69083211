package scanlab.engine.optimizer;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import scanlab.engine.column.ColumnId;
import scanlab.engine.column.Schema;
import scanlab.engine.expr.Expr;
import scanlab.engine.plan.AggregateNode;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ProjectNode;
import scanlab.engine.plan.ScanNode;

/** Works out, from the top down, which columns each step needs, so that the scan reads no others. */
public final class ProjectionPushdownRule implements Rule {
    @Override
    public String name() {
        return "projection-pushdown";
    }

    @Override
    public Plan apply(Plan plan) {
        return prune(plan, Set.copyOf(plan.schema().ids()));
    }

    /** The same step, giving at least those of the wanted columns that it has. */
    private static Plan prune(Plan step, Set<ColumnId> wanted) {
        if (step instanceof ScanNode scan) {
            return scan.withColumns(scan.columns().stream()
                    .filter(name -> wanted.contains(ColumnId.of(name)))
                    .toList());
        }
        if (step instanceof ProjectNode project) {
            List<ColumnId> ids = project.schema().ids();
            List<Expr> kept = IntStream.range(0, ids.size())
                    .filter(index -> wanted.contains(ids.get(index)))
                    .mapToObj(project.columns()::get)
                    .toList();
            Plan input = prune(project.input(), columnsOf(kept, project));
            return project.table().isEmpty()
                    ? ProjectNode.unlessIdentity(input, kept)
                    : project.withColumns(input, kept);
        }
        Set<ColumnId> needed = columnsOf(step.expressions(), step);
        if (!(step instanceof AggregateNode)) {
            needed.addAll(wanted);
        }
        return step.mapInputs(input -> prune(input, needed));
    }

    /** Spelt as the step's inputs spell them, which may be in another letter case. */
    private static Set<ColumnId> columnsOf(List<Expr> expressions, Plan step) {
        Schema inputs =
                step.inputs().stream().map(Plan::schema).reduce(Schema::concat).orElseThrow();
        return expressions.stream()
                .flatMap(expr -> expr.columns().stream())
                .map(column -> inputs.ids().get(inputs.indexOf(column)))
                .collect(Collectors.toCollection(HashSet::new));
    }
}

package scanlab.engine.optimizer;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import scanlab.engine.column.ColumnId;
import scanlab.engine.column.Schema;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.plan.AggregateNode;
import scanlab.engine.plan.ApplyNode;
import scanlab.engine.plan.JoinNode;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ProjectNode;
import scanlab.engine.plan.ScanNode;
import scanlab.engine.plan.SharedNode;
import scanlab.engine.plan.UnionNode;

/** Works out, from the top down, which columns each step needs, so that the scan reads no others. */
public final class ProjectionPushdownRule implements Rule {
    @Override
    public String name() {
        return "projection-pushdown";
    }

    @Override
    public Plan apply(Plan plan) {
        return pruneBelow(plan);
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
        if (step instanceof UnionNode) {
            List<Expr> kept = step.schema().ids().stream()
                    .filter(wanted::contains)
                    .<Expr>map(ColumnRef::new)
                    .toList();
            return step.mapInputs(input -> prune(new ProjectNode(input, kept), wanted));
        }
        if (step instanceof SharedNode) {
            return step.mapInputs(ProjectionPushdownRule::pruneBelow);
        }
        Set<ColumnId> needed = columnsOf(step.expressions(), step);
        if (!(step instanceof AggregateNode)) {
            needed.addAll(wanted);
        }
        if (step instanceof ApplyNode apply) {
            return apply.withInputs(List.of(prune(apply.input(), needed), pruneBelow(apply.subquery())));
        }
        if (step instanceof JoinNode join) {
            if (join.type().addsOneColumn()) {
                needed.add(join.right().schema().ids().get(0));
            }
            JoinNode pruned = join.withInputs(List.of(prune(join.left(), needed), prune(join.right(), needed)));
            Set<ColumnId> unused = pruned.schema().ids().stream()
                    .filter(id -> !wanted.contains(id))
                    .collect(Collectors.toCollection(HashSet::new));
            unused.addAll(join.method().unused());
            return pruned.with(new JoinNode.Method(
                    join.method().buildsLeft(), join.method().filtersProbe(), unused));
        }
        return step.mapInputs(input -> prune(input, needed));
    }

    /** The same step with all its columns. */
    private static Plan pruneBelow(Plan step) {
        return prune(step, Set.copyOf(step.schema().ids()));
    }

    /** Spelt as the step's inputs spell them, which may be in another letter case. */
    private static Set<ColumnId> columnsOf(List<Expr> expressions, Plan step) {
        Schema inputs = step instanceof JoinNode join
                ? join.left().schema().concat(join.right().schema())
                : step.inputs().get(0).schema();
        return expressions.stream()
                .flatMap(expr -> expr.columns().stream())
                .map(column -> inputs.ids().get(inputs.indexOf(column)))
                .collect(Collectors.toCollection(HashSet::new));
    }
}

package scanlab.engine.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import scanlab.engine.column.Schema;
import scanlab.engine.expr.Expr;

/** A logical plan: one step of a question, over the steps below it. It is a tree, whose leaves are scans. */
public sealed interface Plan permits ScanNode, UnaryNode, JoinNode, ApplyNode, UnionNode {
    /** The columns that this step gives. Working them out checks every name and type below, and reads no row. */
    Schema schema();

    /** The steps below: none for a scan, two for a join. */
    List<Plan> inputs();

    /** The same step over other inputs, given in the order of {@link #inputs}. */
    Plan withInputs(List<Plan> inputs);

    /** The same step over another input. A scan has none, and returns itself; a join needs {@link #withInputs}. */
    default Plan withInput(Plan input) {
        return withInputs(List.of(input));
    }

    /** What this step computes from the columns of its inputs. */
    default List<Expr> expressions() {
        return List.of();
    }

    /** The same step with each of its {@link #expressions} changed. Its columns keep their names. */
    default Plan mapExpressions(UnaryOperator<Expr> change) {
        return this;
    }

    /** This step alone, on one line. */
    String describe();

    /** This step and all below it, each before its inputs. */
    default List<Plan> steps() {
        List<Plan> steps = new ArrayList<>(List.of(this));
        inputs().forEach(input -> steps.addAll(input.steps()));
        return steps;
    }

    /** The leaves, from left to right. */
    default List<ScanNode> scans() {
        return steps().stream()
                .filter(ScanNode.class::isInstance)
                .map(ScanNode.class::cast)
                .toList();
    }

    /** The same step with each of its inputs changed. */
    default Plan mapInputs(UnaryOperator<Plan> change) {
        return withInputs(inputs().stream().map(change).toList());
    }

    /** Rebuilds the plan from the scans up, passing each step through {@code change} after its inputs. */
    default Plan transformUp(UnaryOperator<Plan> change) {
        return change.apply(mapInputs(input -> input.transformUp(change)));
    }
}

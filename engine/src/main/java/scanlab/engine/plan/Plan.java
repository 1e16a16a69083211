package scanlab.engine.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import scanlab.engine.column.Schema;

/** One step of a question, over the step below it. A plan reads from the bottom, where its {@link ScanNode} is, up. */
public sealed interface Plan permits ScanNode, FilterNode, ProjectNode, AggregateNode, SortNode, TopKNode, LimitNode {
    /** The columns that this step gives. Working them out checks every name and type below, and reads no row. */
    Schema schema();

    /** The step below; none for a scan. */
    List<Plan> inputs();

    /** The same step over another input. A scan has none, and returns itself. */
    Plan withInput(Plan input);

    /** This step alone, on one line. */
    String describe();

    /** This step and all below it, the scan last. */
    default List<Plan> steps() {
        List<Plan> steps = new ArrayList<>(List.of(this));
        inputs().forEach(input -> steps.addAll(input.steps()));
        return steps;
    }

    default ScanNode scan() {
        return this instanceof ScanNode scan ? scan : inputs().get(0).scan();
    }

    /** Rebuilds the plan from the scan up, passing each step through {@code change} after its input. */
    default Plan transformUp(UnaryOperator<Plan> change) {
        return change.apply(
                inputs().isEmpty() ? this : withInput(inputs().get(0).transformUp(change)));
    }
}

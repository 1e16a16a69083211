package scanlab.engine.api;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import scanlab.engine.plan.Plan;

/** A plan as it was written, and as the rules left it. Each reads from the bottom, where the scan is, up. */
public record Explanation(Plan before, Plan after) {
    static final String BEFORE = "Plan as written";
    static final String AFTER = "Plan after the rules";

    /** One plan, a step a line, each indented under the step that it feeds. */
    public static String text(Plan plan) {
        List<Plan> steps = plan.steps();
        return IntStream.range(0, steps.size())
                .mapToObj(depth -> "  ".repeat(depth)
                        + PrintableText.escape(steps.get(depth).describe()))
                .collect(Collectors.joining("\n"));
    }

    /** Both plans side by side, as an SVG document. */
    public String toSvg() {
        return PlanGraph.of(before, after);
    }

    @Override
    public String toString() {
        return (BEFORE + ":\n" + text(before).indent(2) + AFTER + ":\n"
                        + text(after).indent(2))
                .stripTrailing();
    }
}

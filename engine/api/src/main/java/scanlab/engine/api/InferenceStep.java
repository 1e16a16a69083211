package scanlab.engine.api;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.plan.AggregateNode;
import scanlab.engine.plan.ApplyNode;
import scanlab.engine.plan.Plan;
import scanlab.engine.plan.ScanNode;
import scanlab.engine.plan.SortNode;
import scanlab.engine.plan.TopKNode;

/**
 * The step before planning that decides which types a text file has, and makes sure that no answer rests on wrong ones.
 *
 * <p>Types inferred from a sample save a pass over the file, and a scan fails at the first value that does not fit them.
 * So they are tried first, but only where the scan will see every row before anyone sees a result. After any failure the
 * types are inferred from the whole file, and the work starts again: a mistake that remains is the user's to hear.
 */
final class InferenceStep {
    private InferenceStep() {}

    /**
     * @param holdsBack whether the caller would show nothing of this plan's result before its scans have ended
     * @param hasShownRows whether it is too late to start again
     */
    static <T> T run(
            List<LazyTable> questions,
            Predicate<Plan> holdsBack,
            BooleanSupplier hasShownRows,
            Function<List<Plan>, T> work) {
        if (questions.stream().anyMatch(LazyTable::typesRestOnSample)) {
            try {
                List<Plan> plans = questions.stream()
                        .map(question -> question.optimize(question.planOnCurrentTypes()))
                        .toList();
                if (plans.stream().allMatch(plan -> checksEveryRow(plan) && holdsBack.test(plan))) {
                    return work.apply(plans);
                }
            } catch (ScanlabException perhapsTheSample) {
                if (hasShownRows.getAsBoolean()) {
                    throw perhapsTheSample;
                }
            }
        }
        return work.apply(questions.stream()
                .map(question -> question.optimize(question.plan()))
                .toList());
    }

    private static boolean checksEveryRow(Plan plan) {
        // A subquery that runs for each row may never run.
        return plan.steps().stream().noneMatch(ApplyNode.class::isInstance)
                && plan.scans().stream()
                        .noneMatch(scan -> scan.source().typesRestOnSample() && scan.limit() != ScanNode.NO_LIMIT);
    }

    /** Whether a pipeline breaker stands between every scan and the result. */
    static boolean waitsForAllRows(Plan step) {
        boolean breaks = step instanceof AggregateNode || step instanceof SortNode || step instanceof TopKNode;
        return breaks || (!step.inputs().isEmpty() && step.inputs().stream().allMatch(InferenceStep::waitsForAllRows));
    }
}

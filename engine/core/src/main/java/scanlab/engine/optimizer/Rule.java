package scanlab.engine.optimizer;

import scanlab.engine.plan.Plan;

/** One optimisation. To try your own, implement this and pass it to {@link Optimizer#with}. */
public interface Rule {
    /** What {@code --without} calls it, such as {@code top-k}. */
    String name();

    /**
     * Gives a plan with the same rows, column names and types, or the plan itself where the rule has nothing to do. The
     * plan's names and types have been checked. {@link Plan#transformUp} visits every step.
     */
    Plan apply(Plan plan);
}

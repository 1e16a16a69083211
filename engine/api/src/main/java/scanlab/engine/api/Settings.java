package scanlab.engine.api;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import scanlab.engine.exec.ExecOptions;
import scanlab.engine.optimizer.Optimizer;
import scanlab.engine.optimizer.Rule;

/** How a plan is optimised and run. No setting changes an answer. */
public record Settings(ExecOptions execution, Optimizer optimizer) {
    /** Every rule, all cores, and a share of the heap. */
    public static Settings defaults() {
        return new Settings(ExecOptions.defaults(), Optimizer.standard());
    }

    public Settings withThreads(int threads) {
        return new Settings(execution.withThreads(threads), optimizer);
    }

    public Settings withBatchRows(int rows) {
        return new Settings(execution.withBatchRows(rows), optimizer);
    }

    public Settings withMemoryBytes(long bytes) {
        return new Settings(execution.withMemoryBytes(bytes), optimizer);
    }

    public Settings withSpillDirectory(Path directory) {
        return new Settings(execution.withSpillDirectory(directory), optimizer);
    }

    /** Adds a rule, to run after the others. */
    public Settings withRule(Rule rule) {
        return new Settings(execution, optimizer.with(rule));
    }

    public Settings without(String... ruleNames) {
        return without(List.of(ruleNames));
    }

    public Settings without(Collection<String> ruleNames) {
        return new Settings(execution, optimizer.without(ruleNames));
    }
}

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

    /** Uses at most this many threads. */
    public Settings withThreads(int threads) {
        return new Settings(execution.withThreads(threads), optimizer);
    }

    /** Moves rows through the plan this many at a time, from 1 to 4,096. */
    public Settings withBatchRows(int rows) {
        return new Settings(execution.withBatchRows(rows), optimizer);
    }

    /** Sets a ceiling for the steps that hold rows. Past it they spill to disk. */
    public Settings withMemoryBytes(long bytes) {
        return new Settings(execution.withMemoryBytes(bytes), optimizer);
    }

    /** Names the folder for spill files. */
    public Settings withSpillDirectory(Path directory) {
        return new Settings(execution.withSpillDirectory(directory), optimizer);
    }

    /** Adds a rule, to run after the others. */
    public Settings withRule(Rule rule) {
        return new Settings(execution, optimizer.with(rule));
    }

    /** Switches rules off, by names such as {@code top-k}. */
    public Settings without(String... ruleNames) {
        return without(List.of(ruleNames));
    }

    /** Switches these rules off. */
    public Settings without(Collection<String> ruleNames) {
        return new Settings(execution, optimizer.without(ruleNames));
    }
}

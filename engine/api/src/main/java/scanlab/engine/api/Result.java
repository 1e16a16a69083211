package scanlab.engine.api;

import scanlab.engine.exec.RunStats;

/** An answer, and what it took to find it. */
public record Result(Table table, RunStats stats) {}

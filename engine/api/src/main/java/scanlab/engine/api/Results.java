package scanlab.engine.api;

import java.util.List;
import scanlab.engine.exec.RunStats;

/** The answers of plans that ran together, in the order given, and what it took to find them all. */
public record Results(List<Table> tables, RunStats stats) {}

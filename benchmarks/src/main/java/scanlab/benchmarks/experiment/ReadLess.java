package scanlab.benchmarks.experiment;

import static scanlab.benchmarks.contenders.engine.ReadThenAsk.ALL_COLUMNS;
import static scanlab.benchmarks.contenders.engine.ReadThenAsk.COMPACT_AFTER;
import static scanlab.benchmarks.contenders.engine.ReadThenAsk.COMPACT_AT_READ;
import static scanlab.benchmarks.contenders.engine.ReadThenAsk.FIRST_ROWS;
import static scanlab.benchmarks.contenders.engine.ReadThenAsk.USED_COLUMNS;
import static scanlab.benchmarks.experiment.Input.CSV;
import static scanlab.benchmarks.experiment.Input.PARQUET;

import scanlab.benchmarks.contenders.engine.ReadThenAsk;
import scanlab.benchmarks.contest.Contender;

/** The experiment {@code read-less}. */
final class ReadLess {
    private ReadLess() {}

    static Experiment on(Workload.Maker orders) {
        Contender eager = new ReadThenAsk();
        return new Experiment(
                        "read-less",
                        "The table is read into memory and then asked. What do fewer columns, narrower types and fewer"
                                + " rows save, in time, in memory and in bytes read?",
                        orders,
                        Case.variants(
                                "bkash",
                                eager,
                                CSV,
                                ALL_COLUMNS,
                                ALL_COLUMNS + COMPACT_AFTER,
                                ALL_COLUMNS + COMPACT_AT_READ,
                                USED_COLUMNS,
                                USED_COLUMNS + COMPACT_AFTER,
                                USED_COLUMNS + COMPACT_AT_READ))
                .plus(Case.variants("bkash", eager, PARQUET, USED_COLUMNS + COMPACT_AT_READ))
                .plus(Case.each("bkash", CSV, "tablesaw/all-columns", "tablesaw", "engine"))
                .plus(Case.variants("first-row", eager, CSV, ALL_COLUMNS, FIRST_ROWS))
                .aboutMemory();
    }
}

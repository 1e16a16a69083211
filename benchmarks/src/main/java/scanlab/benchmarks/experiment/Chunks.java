package scanlab.benchmarks.experiment;

import static scanlab.benchmarks.experiment.Input.CSV;

import java.util.List;
import scanlab.benchmarks.contenders.Contenders;
import scanlab.benchmarks.contenders.engine.ChunkByChunk;

/** The experiment {@code chunks}. */
final class Chunks {
    /** A good deal less than the default 5,000,000 orders need as a table. */
    private static final int SMALL_HEAP_MEGABYTES = 64;

    private Chunks() {}

    static Experiment on(Workload.Maker orders) {
        Case whole = Case.of("bkash", Contenders.named("engine-eager"), CSV);
        Case lazy = Case.of("bkash", Contenders.named("engine"), CSV);
        return new Experiment(
                        "chunks",
                        "The file is read a chunk at a time, and the totals are merged. How does the size of a chunk"
                                + " trade time against memory, and what still runs in a heap that the table does not fit?",
                        orders,
                        List.of(
                                whole,
                                inChunksOf(1_000_000),
                                inChunksOf(100_000),
                                inChunksOf(10_000),
                                inChunksOf(1_000),
                                lazy,
                                whole.inHeapOf(SMALL_HEAP_MEGABYTES),
                                inChunksOf(100_000).inHeapOf(SMALL_HEAP_MEGABYTES),
                                lazy.inHeapOf(SMALL_HEAP_MEGABYTES)))
                .aboutMemory();
    }

    private static Case inChunksOf(int rows) {
        return Case.of("bkash", new ChunkByChunk(), CSV).withVariant(ChunkByChunk.CHUNKS_OF + rows);
    }
}

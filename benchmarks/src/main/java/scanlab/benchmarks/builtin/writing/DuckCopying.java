package scanlab.benchmarks.builtin.writing;

import java.util.Optional;
import scanlab.benchmarks.builtin.duckdb.DuckCopy;
import scanlab.benchmarks.builtin.duckdb.DuckDbContender;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;

/** DuckDB's COPY to zstd Parquet. It is told the types, and does not read its output back. */
public final class DuckCopying implements Contender {

    @Override
    public String name() {
        return DuckDbContender.NAME;
    }

    @Override
    public Optional<String> whyNot(Task task) {
        return DuckCopy.whyMissing();
    }

    @Override
    public Session open(Task task) throws Exception {
        DuckCopy copy = new DuckCopy(task);
        ScratchFile output = new ScratchFile(task);
        return output.timeWriting(() -> copy.toZstdParquet(output.path()), copy);
    }
}

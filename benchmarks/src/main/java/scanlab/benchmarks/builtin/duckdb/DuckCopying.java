package scanlab.benchmarks.builtin.duckdb;

import java.sql.Connection;
import scanlab.benchmarks.builtin.shared.BuiltInContender;
import scanlab.benchmarks.builtin.shared.UsedColumns;
import scanlab.benchmarks.builtin.writing.ScratchFile;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.expr.SqlText;

/** DuckDB's COPY to zstd Parquet. It is told the types, and does not read its output back. */
public final class DuckCopying extends BuiltInContender {

    public DuckCopying() {
        super(DuckDbContender.NAME);
    }

    @Override
    protected void requireAble(Task task) {
        DuckConnection.requirePresent();
    }

    @Override
    public Session open(Task task) throws Exception {
        Connection connection = DuckConnection.open(task.options());
        String select = new DuckTable(task.file(), UsedColumns.all(task.file().schema())).select(connection);
        ScratchFile output = new ScratchFile(task);
        String copy = "COPY (" + select + ") TO "
                + SqlText.quotedText(output.path().toString()) + " (FORMAT parquet, COMPRESSION zstd)";
        return output.timeWriting(() -> DuckSession.execute(connection, copy), connection);
    }
}

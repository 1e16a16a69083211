package scanlab.benchmarks.builtin.rowloop;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.answer.Answer;
import scanlab.benchmarks.answer.RowSink;
import scanlab.benchmarks.builtin.parquet.ParquetRecords;
import scanlab.benchmarks.builtin.rows.RowInterpreter;
import scanlab.benchmarks.builtin.shared.BuiltInContender;
import scanlab.benchmarks.builtin.shared.ScannedRows;
import scanlab.benchmarks.builtin.shared.Tasks;
import scanlab.benchmarks.builtin.shared.UsedColumns;
import scanlab.benchmarks.contest.Result;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.format.FileSource;
import scanlab.engine.format.csv.CsvSource;
import scanlab.engine.plan.Plan;

/** Any supported SQL, a row at a time. It reads CSV with FastCSV and Parquet as parquet-java's records. */
public final class RowLoopContender extends BuiltInContender {
    public static final String NAME = "row-loop";

    public RowLoopContender() {
        super(NAME, Habit.ONE_THREAD, Habit.ONE_FORM, Habit.FILES_ONLY);
    }

    @Override
    protected void requireAble(Task task) {
        task.file(); // refuses a folder
        task.question().sql();
    }

    @Override
    public Session open(Task given) {
        Task task = Tasks.withInferredTypes(given);
        Plan plan = Tasks.planOf(task);
        List<String> names = plan.schema().names();
        List<Integer> columns = UsedColumns.of(plan);
        return new Session() {
            @Override
            public Result run() {
                try (Stream<@Nullable Object[]> rows = read(task.file(), columns)) {
                    return Tasks.resultOf(names, RowInterpreter.run(plan, Tasks.scanOf(plan), rows));
                }
            }

            @Override
            public void stream(RowSink sink) {
                sink.start(names);
                try (Stream<@Nullable Object[]> rows = read(task.file(), columns)) {
                    RowInterpreter.run(plan, Tasks.scanOf(plan), rows).forEachOrdered(row -> sink.row(Answer.row(row)));
                }
            }
        };
    }

    private static Stream<@Nullable Object[]> read(FileSource file, List<Integer> columns) {
        return switch (file.format()) {
            case CSV ->
                CsvRows.canRead(((CsvSource) file).description())
                        ? CsvRows.read((CsvSource) file, columns)
                        : ScannedRows.stream(file, columns);
            case PARQUET -> ParquetRecords.read(file, columns);
            case JSON, JSONL -> ScannedRows.stream(file, columns);
        };
    }
}

package scanlab.benchmarks.builtin.parquet;

import java.util.List;
import scanlab.benchmarks.builtin.shared.BuiltInContender;
import scanlab.benchmarks.builtin.shared.Tasks;
import scanlab.benchmarks.builtin.shared.UsedColumns;
import scanlab.benchmarks.builtin.simple.SimpleQuestion;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.format.FileFormat;
import scanlab.engine.plan.Plan;

/** parquet-java by its column API. */
public final class ParquetJavaContender extends BuiltInContender {
    public static final String NAME = "parquet-java";

    public ParquetJavaContender() {
        super(NAME, Habit.ONE_THREAD, Habit.ONE_FORM, Habit.FILES_ONLY);
    }

    @Override
    protected void requireAble(Task task) {
        require(task.file().format() == FileFormat.PARQUET, NAME + " reads only Parquet.");
        SimpleQuestion.of(Tasks.planOf(task), NAME);
    }

    @Override
    public Session open(Task task) {
        Plan plan = Tasks.planOf(task);
        List<String> names = plan.schema().names();
        SimpleQuestion question = SimpleQuestion.of(plan, NAME);
        List<Integer> columns = UsedColumns.of(plan);
        return () -> Tasks.resultOf(names, question.finish(ParquetColumns.aggregate(task.file(), columns, question)));
    }
}

package scanlab.benchmarks.builtin.parquet;

import java.util.List;
import java.util.Optional;
import scanlab.benchmarks.builtin.shared.Tasks;
import scanlab.benchmarks.builtin.shared.UsedColumns;
import scanlab.benchmarks.builtin.simple.SimpleQuestion;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.format.FileFormat;
import scanlab.engine.plan.Plan;

/** parquet-java by its column API. */
public final class ParquetJavaContender implements Contender {
    public static final String NAME = "parquet-java";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public boolean isSingleThreaded(String variant) {
        return true;
    }

    @Override
    public Optional<String> whyNot(Task task) {
        return Tasks.refusalOf(() -> {
            Tasks.requireVariant(task, BEST);
            Tasks.requireFile(task, NAME);
            if (task.file().format() != FileFormat.PARQUET) {
                throw new UnsupportedException(NAME + " reads only Parquet.");
            }
            SimpleQuestion.of(Tasks.planOf(task), NAME);
        });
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

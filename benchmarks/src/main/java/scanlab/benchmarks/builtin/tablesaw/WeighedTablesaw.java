package scanlab.benchmarks.builtin.tablesaw;

import java.util.List;
import scanlab.benchmarks.builtin.layouts.Jol;
import scanlab.benchmarks.builtin.shared.BuiltInContender;
import scanlab.benchmarks.builtin.shared.Tasks;
import scanlab.benchmarks.builtin.shared.UsedColumns;
import scanlab.benchmarks.builtin.simple.SimpleQuestion;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.benchmarks.results.ColumnSize;
import scanlab.engine.plan.Plan;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Tablesaw on a table of the question's columns, which JOL then weighs. It codes text by itself, and has no byte column. */
public final class WeighedTablesaw extends BuiltInContender {

    public WeighedTablesaw() {
        super(TablesawContender.NAME, Habit.ONE_THREAD);
    }

    @Override
    public Session open(Task task) {
        Plan plan = Tasks.planOf(task);
        List<Integer> used = UsedColumns.of(plan);
        Table table = TablesawTables.smallest(TablesawTables.copyOf(task.file(), used));
        List<String> names = task.file().schema().names();
        return Session.weighing(
                TablesawContender.simple(SimpleQuestion.of(plan, name()), () -> table),
                () -> used.stream()
                        .map(column -> weigh(names.get(column), table.column(TablesawTables.columnName(column))))
                        .toList());
    }

    private static ColumnSize weigh(String name, Column<?> column) {
        long deep = Jol.deep(column);
        long entries =
                column instanceof StringColumn text ? Jol.behind(text.asSet().toArray()) : 0;
        return new ColumnSize(name, deep - entries, deep);
    }
}

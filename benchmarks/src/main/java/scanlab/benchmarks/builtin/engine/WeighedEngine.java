package scanlab.benchmarks.builtin.engine;

import java.util.List;
import scanlab.benchmarks.builtin.layouts.Jol;
import scanlab.benchmarks.builtin.shared.BuiltInContender;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.benchmarks.results.ColumnSize;
import scanlab.engine.api.LazyTable;
import scanlab.engine.api.Table;
import scanlab.engine.column.Column;
import scanlab.engine.column.DictionaryColumn;
import scanlab.engine.sql.SqlQuery;

/** The engine on a table of the question's columns, narrowed and dictionary-coded, which JOL then weighs. */
public final class WeighedEngine extends BuiltInContender {

    public WeighedEngine() {
        super(EngineContender.NAME);
    }

    @Override
    public Session open(Task task) {
        Table table = ReadThenAsk.usedColumns(task).collect().compact();
        LazyTable inMemory = table.lazy().with(EngineContender.settingsOf(task));
        SqlQuery query = SqlQuery.parse(task.question().sql());
        return Session.weighing(
                () -> EngineContender.resultOf(List.of(inMemory.sql(query).collect())), () -> weigh(table));
    }

    /** What JOL finds in each column, whatever the column itself says in {@link Table#heapBytes}. */
    public static List<ColumnSize> weigh(Table table) {
        return table.schema().names().stream().map(name -> weigh(table, name)).toList();
    }

    private static ColumnSize weigh(Table table, String name) {
        int index = table.schema().indexOf(name);
        List<Column> parts = table.segments().stream()
                .map(segment -> segment.columns().get(index))
                .toList();
        Object[] dictionaries = parts.stream()
                .filter(DictionaryColumn.class::isInstance)
                .map(part -> ((DictionaryColumn) part).dictionary())
                .toArray();
        long deep = Jol.behind(parts.toArray());
        return new ColumnSize(name, deep - Jol.behind(dictionaries), deep);
    }
}

package scanlab.engine.api;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scanlab.engine.error.ScanlabException;

/** Makes a table a row at a time. Each column gets its type from its values, as in {@link TableBuilder}. */
public final class RowsBuilder {
    private final List<String> names;
    private final List<List<@Nullable Object>> columns = new ArrayList<>();

    RowsBuilder(List<String> names) {
        Steps.requireDistinct(names);
        this.names = names;
        names.forEach(name -> columns.add(new ArrayList<>()));
    }

    /** Adds a row, with a value for each name of the header. */
    public RowsBuilder row(@Nullable Object... values) {
        if (values.length != names.size()) {
            throw new ScanlabException("The row has " + values.length + " values for the columns " + names + ".");
        }
        for (int index = 0; index < values.length; index++) {
            columns.get(index).add(values[index]);
        }
        return this;
    }

    /** The rows so far. */
    public Table build() {
        TableBuilder table = new TableBuilder();
        for (int index = 0; index < names.size(); index++) {
            table.column(names.get(index), columns.get(index));
        }
        return table.build();
    }
}

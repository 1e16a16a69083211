package scanlab.engine.api;

import static java.util.Objects.requireNonNull;
import static scanlab.engine.api.Scanlab.col;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.column.ValueText;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.Expr;
import scanlab.engine.plan.UniqueNames;

/** Turns the values of one column into columns. */
final class Pivot {
    private static final int MAX_COLUMNS = 10_000;

    private Pivot() {}

    static Table of(Table table, String index, String on, Expr value) {
        Table cells = table.lazy()
                .groupBy(col(index).as("row"), col(on).as("column"))
                .agg(value.as("cell"))
                .sort("row")
                .collect();
        Table headings = cells.select("column").distinct().sort("column");
        if (headings.rowCount() > MAX_COLUMNS) {
            throw new ScanlabException("A pivot on \"" + on + "\" would have " + headings.rowCount()
                    + " columns, and the limit is " + MAX_COLUMNS + ". Pivot on a column with fewer different values.");
        }
        UniqueNames names = new UniqueNames();
        List<Field> fields = new ArrayList<>(List.of(cells.schema().field("row").withName(names.claim(index))));
        Map<@Nullable Object, Integer> positions = new HashMap<>();
        for (Object heading : headings.column("column")) {
            positions.put(heading, fields.size());
            fields.add(cells.schema()
                    .field("cell")
                    .withName(names.claim(heading == null ? "NULL" : ValueText.of(heading))));
        }
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (List<@Nullable Object> cell : cells.rows()) {
            if (rows.isEmpty() || !Objects.equals(rows.get(rows.size() - 1).get(0), cell.get(0))) {
                rows.add(Arrays.asList(Arrays.copyOf(new Object[] {cell.get(0)}, fields.size())));
            }
            rows.get(rows.size() - 1).set(requireNonNull(positions.get(cell.get(1))), cell.get(2));
        }
        return Table.ofRows(new Schema(fields), rows);
    }
}

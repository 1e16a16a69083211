package lesson05;

import static scanlab.engine.api.Scanlab.col;

import java.util.List;
import scanlab.engine.api.LazyTable;

/** The schema shows the columns that are gone. Only the values show those that were emptied. */
public class LostColumns {
    public static List<String> lost(LazyTable original, LazyTable copy) {
        List<String> kept = copy.schema().names();
        return original.schema().names().stream()
                .filter(name -> !kept.contains(name) || (!hasValue(copy, name) && hasValue(original, name)))
                .toList();
    }

    /** Reads one column, and stops at its first value. */
    private static boolean hasValue(LazyTable table, String name) {
        return table.select(name)
                        .filter(col(name).isNotNull())
                        .head(1)
                        .collect()
                        .rowCount()
                > 0;
    }
}

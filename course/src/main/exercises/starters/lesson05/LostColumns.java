package lesson05;

import java.util.List;
import scanlab.engine.api.LazyTable;

/*
 * Find the lost columns
 *
 * A colleague converted a file, and is pleased that the copy is so much smaller. Find what was left behind.
 *
 * A column of the original is lost if
 *   - the copy has no column of that name, or
 *   - the copy has it but it is null in every row, while the original has at least one value in it.
 *
 * The copy may have its columns in another order, and may have new ones. Return the names of the lost columns, in the
 * order of the original.
 *
 * table.schema().names() lists a table's columns. docs/java-api.md shows how to ask about their values.
 *
 * Run: scanlab exercise check lost-columns
 */
public class LostColumns {
    public static List<String> lost(LazyTable original, LazyTable copy) {
        List<String> names = original.schema().names();
        int kept = Math.min(names.size(), copy.schema().size());
        return names.subList(kept, names.size());
    }
}

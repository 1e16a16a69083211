package scanlab.engine.column;

/**
 * Which column is meant. Two tables of a join may both have a {@code name}, so a column is known by its table too.
 *
 * @param table the table's alias, which is unique in its query; empty where there is only one table to mean
 */
public record ColumnId(String table, String name) {
    /** A column of no table in particular. */
    public static ColumnId of(String name) {
        return new ColumnId("", name);
    }
}

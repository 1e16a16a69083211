package scanlab.engine.tools;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;

/**
 * Which columns a tool works on.
 *
 * @param only the columns to take, in this order; none for all
 * @param leftOut columns not to take
 */
public record ColumnChoice(List<String> only, List<String> leftOut) {
    public static final ColumnChoice ALL = new ColumnChoice(List.of(), List.of());

    public ColumnChoice {
        only = List.copyOf(only);
        leftOut = List.copyOf(leftOut);
    }

    /** The exact names of the chosen columns. A name that the table lacks is an error. */
    public List<String> from(Schema schema) {
        Set<String> chosen = new LinkedHashSet<>((only.isEmpty() ? schema : schema.select(only)).names());
        schema.select(leftOut).names().forEach(chosen::remove);
        if (chosen.isEmpty() && schema.size() > 0) {
            throw new ScanlabException("Every column is left out. Keep at least one.");
        }
        return List.copyOf(chosen);
    }

    /** Throws the column's problem, if it has one, with the way round it. */
    public static void requireReadable(Field field) {
        if (field.problem() != null) {
            throw new ScanlabException(
                    field.problem() + " To go on without \"" + field.name() + "\", name it in --leave-out.");
        }
    }
}

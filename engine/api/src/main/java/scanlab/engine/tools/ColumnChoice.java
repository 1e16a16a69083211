package scanlab.engine.tools;

import java.util.ArrayList;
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
        Set<String> chosen = new LinkedHashSet<>(only.isEmpty() ? schema.names() : expand(only, schema));
        expand(leftOut, schema).forEach(chosen::remove);
        if (chosen.isEmpty() && schema.size() > 0) {
            throw new ScanlabException("Every column is left out. Keep at least one.");
        }
        return List.copyOf(chosen);
    }

    /** The name of a struct, or of a nested object, stands for all of its fields. */
    private static List<String> expand(List<String> names, Schema schema) {
        List<String> exact = new ArrayList<>();
        for (String name : names) {
            List<String> fields = schema.find(name).isPresent()
                    ? List.of()
                    : schema.names().stream()
                            .filter(field -> field.regionMatches(true, 0, name + ".", 0, name.length() + 1))
                            .toList();
            exact.addAll(fields.isEmpty() ? List.of(schema.field(name).name()) : fields);
        }
        return exact;
    }

    /** Throws the column's problem, if it has one, with the way round it. */
    public static void requireReadable(Field field) {
        if (field.problem() != null) {
            throw new ScanlabException(
                    field.problem() + " To go on without \"" + field.name() + "\", name it in --leave-out.");
        }
    }
}

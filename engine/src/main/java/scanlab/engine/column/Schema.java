package scanlab.engine.column;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import scanlab.engine.error.NearestNames;
import scanlab.engine.error.ScanlabException;

/** The names and types of a table's columns, in order. */
public record Schema(List<Field> fields) {
    public Schema {
        fields = List.copyOf(fields);
    }

    public static Schema of(Field... fields) {
        return new Schema(List.of(fields));
    }

    public int size() {
        return fields.size();
    }

    public Field field(int index) {
        return fields.get(index);
    }

    public Field field(String name) {
        return fields.get(indexOf(name));
    }

    public List<String> names() {
        return fields.stream().map(Field::name).toList();
    }

    public List<DataType> types() {
        return fields.stream().map(Field::type).toList();
    }

    public Schema select(List<String> names) {
        return new Schema(names.stream().map(this::field).toList());
    }

    /** Like {@link #find}, but an unknown name is an error that offers the nearest ones. */
    public int indexOf(String name) {
        return find(name)
                .orElseThrow(() -> new ScanlabException(
                        "There is no column \"" + name + "\"." + NearestNames.suggest(name, names())));
    }

    /** Finds a column by its exact name or, failing that, by its name in another letter case. */
    public OptionalInt find(String name) {
        for (int index = 0; index < size(); index++) {
            if (field(index).name().equals(name)) {
                return OptionalInt.of(index);
            }
        }
        int[] alike = IntStream.range(0, size())
                .filter(index -> field(index).name().equalsIgnoreCase(name))
                .toArray();
        if (alike.length > 1) {
            throw new ScanlabException("\"" + name + "\" could mean the column \""
                    + field(alike[0]).name() + "\" or \"" + field(alike[1]).name()
                    + "\". Write it in the letter case of the one you mean.");
        }
        return Arrays.stream(alike).findFirst();
    }

    @Override
    public String toString() {
        return fields.toString();
    }
}

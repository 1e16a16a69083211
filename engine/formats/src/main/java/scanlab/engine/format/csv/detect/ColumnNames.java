package scanlab.engine.format.csv.detect;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.error.NearestNames;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.csv.CsvLayout;

/** Gives every column a name of its own, and finds the types that the user declared for them. */
final class ColumnNames {
    private final List<String> names = new ArrayList<>();
    private final Map<Integer, String> problems = new HashMap<>();
    private final Map<Integer, DataType> declared = new HashMap<>();
    private final boolean allText;

    ColumnNames(Path path, CsvLayout layout, ReadOptions options) {
        allText = options.allText();
        Schema schema = options.schema();
        if (layout.hasHeader()) {
            nameAfter(layout.headerNames(), path);
        } else if (schema != null && schema.size() == layout.columnCount()) {
            names.addAll(schema.names());
        } else {
            nameAfter(Collections.nCopies(layout.columnCount(), ""), path);
        }
        if (schema != null) {
            declare(schema, path);
        }
    }

    private void nameAfter(List<String> header, Path path) {
        Map<String, List<Integer>> columnsByName = new LinkedHashMap<>();
        for (int column = 0; column < header.size(); column++) {
            columnsByName
                    .computeIfAbsent(header.get(column), name -> new ArrayList<>())
                    .add(column);
        }
        Set<String> taken = new HashSet<>(header);
        for (int column = 0; column < header.size(); column++) {
            String name = header.get(column);
            List<Integer> alike = requireNonNull(columnsByName.get(name));
            if (name.isEmpty()) {
                name = unused("column" + (column + 1), taken);
            } else if (alike.get(0) != column) {
                name = unused(name + "_" + (alike.indexOf(column) + 1), taken);
            } else if (alike.size() > 1) {
                problems.put(
                        column,
                        path + ": the column name \"" + name + "\" is repeated, in columns " + (column + 1)
                                + " and " + (alike.get(1) + 1) + ". Rename one, or list \"" + name
                                + "\" in a --schema file to"
                                + " mean the first; the second is \"" + name + "_2\".");
            }
            names.add(name);
        }
    }

    private static String unused(String wanted, Set<String> taken) {
        String name = wanted;
        while (!taken.add(name)) {
            name += "_";
        }
        return name;
    }

    private void declare(Schema schema, Path path) {
        Schema found = new Schema(
                names.stream().map(name -> new Field(name, DataType.TEXT)).toList());
        for (Field field : schema.fields()) {
            int column = found.find(field.name())
                    .orElseThrow(() -> new ScanlabException("The schema has a column \"" + field.name() + "\", and "
                            + path + " has none." + NearestNames.suggest(field.name(), names)));
            declared.put(column, field.type());
            problems.remove(column);
        }
    }

    List<String> all() {
        return names;
    }

    String name(int column) {
        return names.get(column);
    }

    @Nullable
    String problem(int column) {
        return problems.get(column);
    }

    @Nullable
    public DataType declaredType(int column) {
        return declared.getOrDefault(column, allText ? DataType.TEXT : null);
    }
}

package scanlab.engine.format.files;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.CommonType;
import scanlab.engine.expr.ValueCasts;

/** Makes one schema from those of many files. Columns are matched by name, and types are widened. */
final class FolderSchema {
    private FolderSchema() {}

    /** The files' columns in order of first sight, and then those of the folders. */
    static Schema of(List<Part> parts, Schema declared) {
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        List<String> first = parts.get(0).file().schema().names();
        List<Field> fields = new ArrayList<>();
        for (Part part : parts) {
            Schema own = part.file().schema();
            if (own.size() > 0 && !seen.isEmpty() && own.names().stream().noneMatch(seen::contains)) {
                throw new ScanlabException(part.file().path() + " has no column in common with "
                        + parts.get(0).file().path() + ". It is another table, or it lacks the header.");
            }
            // One file may have two names that differ only in case, and both are columns.
            own.names().stream()
                    .filter(name -> seen.add(name)
                            || (first.contains(name)
                                    && fields.stream()
                                            .noneMatch(field -> field.name().equals(name))))
                    .forEach(name -> fields.add(column(name, parts)));
        }
        parts.stream()
                .flatMap(part -> part.partition().keySet().stream())
                .filter(seen::add)
                .forEach(key ->
                        fields.add(declared.find(key).isPresent() ? declared.field(key) : partitionColumn(key, parts)));
        return new Schema(fields);
    }

    /** Whether files disagree on a column in a way that no wider type mends. */
    static boolean isInConflict(String name, List<Part> parts) {
        List<DataType> types = parts.stream()
                .flatMap(part -> part.own(name).stream())
                .filter(FolderSchema::hasValues)
                .map(Field::type)
                .distinct()
                .toList();
        return types.stream().anyMatch(type -> widen(types.get(0), type).isEmpty());
    }

    private static Field column(String name, List<Part> parts) {
        Field merged = null;
        Path origin = null;
        for (Part part : parts) {
            Field own = part.own(name).map(field -> field.withName(name)).orElse(null);
            if (own != null && own.problem() != null) {
                return own;
            }
            if (own != null && (merged == null || !hasValues(merged))) {
                merged = own;
                origin = part.file().path();
            } else if (own != null && merged != null && hasValues(own)) {
                DataType wider = widen(merged.type(), own.type()).orElse(null);
                if (wider == null) {
                    return merged.withProblem("The column \"" + name + "\" is " + merged.type() + " in " + origin
                            + " and " + own.type() + " in " + part.file().path() + ". Convert one of them.");
                }
                // What one file knows against ordering or summing its text holds for the table.
                merged = (merged.content() == Field.Content.PLAIN && own.whyText() != null ? own : merged)
                        .withType(wider);
            }
        }
        return requireNonNull(merged);
    }

    /** As in a comparison, but no digit may go to a FLOAT, and a clock time is not an instant. */
    private static Optional<DataType> widen(DataType one, DataType other) {
        if (one.equals(other)) {
            return Optional.of(one);
        }
        boolean mixesClocks = (one.kind() == DataType.Kind.INSTANT) != (other.kind() == DataType.Kind.INSTANT);
        return CommonType.of(one, other)
                .filter(type -> !mixesClocks)
                .map(type -> type.isFloatingPoint() ? DataType.DOUBLE : type);
    }

    private static boolean hasValues(Field field) {
        return field.content() != Field.Content.NO_VALUES && field.type().kind() != DataType.Kind.NULL;
    }

    /** A number or a date only if every value would be written back just so: {@code 007} stays text. */
    private static Field partitionColumn(String key, List<Part> parts) {
        List<String> values = parts.stream()
                .flatMap(part -> part.partition().getOrDefault(key, Optional.empty()).stream())
                .distinct()
                .toList();
        return new Field(
                key,
                Stream.of(DataType.INT64, DataType.DATE)
                        .filter(type -> values.stream()
                                .allMatch(value -> value.equals(String.valueOf(ValueCasts.castOrNull(value, type)))
                                        && !value.equals("null")))
                        .findFirst()
                        .orElse(DataType.TEXT));
    }
}

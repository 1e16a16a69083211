package scanlab.engine.column;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.error.NearestNames;
import scanlab.engine.error.ScanlabException;

/** The names and types of a table's columns, in order. */
public final class Schema {
    private final List<Field> fields;
    private final List<ColumnId> ids;
    private final ZoneId zone;

    /** A table may have 10,000 columns, and {@code SELECT *} looks up each of them. */
    private final Map<ColumnId, Integer> positions = new HashMap<>();

    /** Its zone is the one other than UTC that the columns name. If they name none, or several, it is UTC. */
    public Schema(List<Field> fields) {
        this(fields, zoneNamedBy(fields));
    }

    /** Columns that are asked about in this zone. */
    public Schema(List<Field> fields, ZoneId zone) {
        this(fields, fields.stream().map(field -> ColumnId.of(field.name())).toList(), zone);
    }

    private Schema(List<Field> fields, List<ColumnId> ids, ZoneId zone) {
        this.fields = List.copyOf(fields);
        this.ids = ids;
        this.zone = zone;
        for (int index = 0; index < ids.size(); index++) {
            positions.putIfAbsent(ids.get(index), index);
        }
    }

    /** A schema of these columns. */
    public static Schema of(Field... fields) {
        return new Schema(List.of(fields));
    }

    private static ZoneId zoneNamedBy(List<Field> fields) {
        List<ZoneId> named = fields.stream()
                .map(field -> field.type().zone())
                .filter(zone -> !zone.equals(ZoneOffset.UTC))
                .distinct()
                .toList();
        return named.size() == 1 ? named.get(0) : ZoneOffset.UTC;
    }

    /** The one zone in which expressions over these columns turn instants into dates and clock times, and back. */
    public ZoneId zone() {
        return zone;
    }

    /** The same columns, with every instant shown in this zone. */
    public Schema inZone(ZoneId newZone) {
        return new Schema(
                fields.stream()
                        .map(field -> field.withType(field.type().inZone(newZone)))
                        .toList(),
                ids,
                newZone.normalized());
    }

    /** The same columns as those of the table with this alias. */
    public Schema inTable(String table) {
        return new Schema(
                fields,
                fields.stream().map(field -> new ColumnId(table, field.name())).toList(),
                zone);
    }

    /** These columns and then the other's, as a join gives them. */
    public Schema concat(Schema other) {
        return new Schema(
                Stream.concat(fields.stream(), other.fields.stream()).toList(),
                Stream.concat(ids.stream(), other.ids.stream()).toList(),
                zone);
    }

    /** The columns whose positions pass the test. */
    public Schema keep(IntPredicate position) {
        List<Integer> kept = IntStream.range(0, size()).filter(position).boxed().toList();
        return new Schema(
                kept.stream().map(fields::get).toList(),
                kept.stream().map(ids::get).toList(),
                zone);
    }

    /** The columns. */
    public List<Field> fields() {
        return fields;
    }

    /** The identity of each column. */
    public List<ColumnId> ids() {
        return ids;
    }

    /** The name of each column. */
    public List<String> names() {
        return fields.stream().map(Field::name).toList();
    }

    /** The type of each column. */
    public List<DataType> types() {
        return fields.stream().map(Field::type).toList();
    }

    /** How many columns there are. */
    public int size() {
        return fields.size();
    }

    /** The column at this position, from 0. */
    public Field field(int index) {
        return fields.get(index);
    }

    /** The column of this name. An unknown name is an error that offers the nearest ones. */
    public Field field(String name) {
        return field(ColumnId.of(name));
    }

    /** The column with this identity. */
    public Field field(ColumnId column) {
        return fields.get(indexOf(column));
    }

    /** These columns, in this order. */
    public Schema select(List<String> names) {
        return new Schema(names.stream().map(this::field).toList(), zone);
    }

    /** The position of the column of this name. An unknown name is an error. */
    public int indexOf(String name) {
        return indexOf(ColumnId.of(name));
    }

    /** The position of the column with this identity. An unknown one is an error. */
    public int indexOf(ColumnId column) {
        return find(column)
                .orElseThrow(() -> new ScanlabException(
                        ids.stream().anyMatch(id -> mayBeIn(id, column.table()))
                                        || column.table().isEmpty()
                                ? "There is no column \"" + column.name() + "\"."
                                        + NearestNames.suggest(column.name(), names())
                                : "There is no table \"" + column.table() + "\" in this query. If the dot is part of a"
                                        + " column's name, put the whole name in double quotes."));
    }

    /** Finds a column by its exact name or, failing that, by its name in another letter case. */
    public OptionalInt find(String name) {
        return find(ColumnId.of(name));
    }

    /** Finds a column in the table that is named, or in any. A name that could mean two columns is an error. */
    public OptionalInt find(ColumnId wanted) {
        Integer exact = positions.get(wanted);
        if (exact != null) {
            return OptionalInt.of(exact);
        }
        List<ColumnId> alike = ids.stream()
                .filter(id -> id.name().equalsIgnoreCase(wanted.name()) && mayBeIn(id, wanted.table()))
                .toList();
        if (alike.isEmpty()) {
            return OptionalInt.empty();
        }
        ColumnId first = alike.get(0);
        ColumnId last = alike.get(alike.size() - 1);
        if (!first.table().equals(last.table())) {
            throw new ScanlabException("\"" + wanted.name() + "\" is a column of both \"" + first.table() + "\" and \""
                    + last.table() + "\". Put the table and a dot before it.");
        }
        Integer found = positions.get(alike.size() == 1 ? first : new ColumnId(first.table(), wanted.name()));
        if (found == null) {
            throw new ScanlabException("\"" + wanted.name() + "\" could mean the column \"" + first.name() + "\" or \""
                    + last.name() + "\". Write it in the letter case of the one you mean.");
        }
        return OptionalInt.of(found);
    }

    private static boolean mayBeIn(ColumnId column, String table) {
        return table.isEmpty() || table.equalsIgnoreCase(column.table());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Schema schema && fields.equals(schema.fields);
    }

    @Override
    public int hashCode() {
        return fields.hashCode();
    }

    @Override
    public String toString() {
        return fields.toString();
    }
}

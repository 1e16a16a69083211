package scanlab.engine.format.json;

import scanlab.engine.format.infer.TextColumnType;

/**
 * One key of a JSON file, as a column.
 *
 * @param isList whether all its values are lists, which {@link JsonSource#listTable} reads
 * @param isDeclared whether the user gave its type
 * @param hasNumbers whether some value is a JSON number
 * @param hasStrings whether some value is a JSON string
 */
public record KeyColumn(
        TextColumnType type, boolean isList, boolean isDeclared, boolean hasNumbers, boolean hasStrings) {}

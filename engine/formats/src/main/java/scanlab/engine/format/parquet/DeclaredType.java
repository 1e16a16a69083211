package scanlab.engine.format.parquet;

import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.parquet.format.SchemaElement;
import scanlab.engine.column.ValueText;
import scanlab.engine.format.parquet.footer.ArrowSchema;
import scanlab.engine.format.parquet.footer.ColumnTypes;
import scanlab.engine.format.parquet.footer.FlatColumns;
import scanlab.engine.format.parquet.footer.KeyValues;
import scanlab.engine.format.parquet.footer.SchemaNode;
import scanlab.engine.format.parquet.footer.StoredColumn;

/**
 * A column's type as other tools read it, which tells more apart than the engine's types do. How the values are stored,
 * such as in how many bytes a decimal is, is no part of it.
 *
 * @param name such as {@code UINT_8}, {@code duration[s]} or {@code TIMESTAMP_MICROS in Asia/Dhaka}
 * @param unit what a number stands for, if it is no plain number: {@code duration[s]}. Otherwise empty.
 */
public record DeclaredType(String name, String unit) {
    static DeclaredType of(ParquetSource source, StoredColumn column) {
        List<SchemaNode> leaves = column.node().leaves().toList();
        String names = leaves.stream().map(leaf -> nameOf(source, leaf)).collect(Collectors.joining(", "));
        return new DeclaredType(
                column.node().isLeaf()
                        ? names
                        : ColumnTypes.annotation(column.node().element()) + "(" + names + ")",
                unitOf(source, column));
    }

    static String unitOf(ParquetSource source, StoredColumn column) {
        KeyValues metadata = source.footer().keyValues();
        return column.node().leaves().map(leaf -> metadata.hintsOf(leaf).unit()).collect(Collectors.joining());
    }

    private static String nameOf(ParquetSource source, SchemaNode leaf) {
        KeyValues metadata = source.footer().keyValues();
        ArrowSchema.Hints hints = metadata.hintsOf(leaf);
        String name = hints.unit().isEmpty() ? parquetName(leaf.element()) : hints.unit();
        if (name.startsWith("TIMESTAMP") && ColumnTypes.isInstant(leaf, metadata)) {
            String zone = metadata.zoneOf(leaf);
            name += " in "
                    + ColumnTypes.zoneNamed(zone)
                            .map(known -> known.equals(ZoneOffset.UTC) ? "UTC" : known.getId())
                            .orElse(zone);
        }
        if (hints.isOrdered()
                && FlatColumns.obstacleToPages(leaf, source.footer().rowGroups()) == null) {
            name += Categories.of(source, leaf).stream()
                    .map(ValueText::of)
                    .collect(Collectors.joining(" < ", " as the categories ", ""));
        } else if (hints.isCategory()) {
            name += " as categories";
        }
        return metadata.isPandasIndex(leaf) ? name + " as the pandas index" : name;
    }

    private static String parquetName(SchemaElement element) {
        String annotation = ColumnTypes.annotation(element);
        if (element.logicalType != null && element.logicalType.isSetUNKNOWN()) {
            return "NULL";
        }
        if (!annotation.isEmpty()) {
            return annotation.equals("UTF8") ? "STRING" : annotation;
        }
        return switch (element.type) {
            case INT32 -> "INT_32";
            case INT64 -> "INT_64";
            case FIXED_LEN_BYTE_ARRAY -> "BYTE_ARRAY(" + element.type_length + ")";
            default -> element.type.name();
        };
    }
}

package scanlab.engine.format.parquet.write;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;

/** The Parquet type that stores each of the engine's types. Every column is optional, which is to say nullable. */
final class ParquetTypes {
    static final int WIDE_BYTES = 16;
    private static final int INT_DIGITS = 9;

    private ParquetTypes() {}

    static MessageType of(Schema schema) {
        Set<String> names = new HashSet<>();
        List<Type> columns = new ArrayList<>();
        for (Field field : schema.fields()) {
            if (!names.add(field.name())) {
                throw new ScanlabException(
                        "Parquet cannot hold two columns named \"" + field.name() + "\". Rename one of them.");
            }
            columns.add(of(field.type()).named(field.name()));
        }
        if (columns.isEmpty()) {
            throw new ScanlabException("Parquet cannot hold a table with no columns.");
        }
        return new MessageType("table", columns);
    }

    private static Types.PrimitiveBuilder<PrimitiveType> of(DataType type) {
        return switch (type.kind()) {
            case BOOLEAN -> Types.optional(PrimitiveTypeName.BOOLEAN);
            case INT8 -> Types.optional(PrimitiveTypeName.INT32).as(LogicalTypeAnnotation.intType(8, true));
            case INT16 -> Types.optional(PrimitiveTypeName.INT32).as(LogicalTypeAnnotation.intType(16, true));
            case INT32, NULL -> Types.optional(PrimitiveTypeName.INT32);
            case INT64 -> Types.optional(PrimitiveTypeName.INT64);
            case INT128 -> decimal(DataType.WIDE_DIGITS, 0);
            case DECIMAL -> decimal(type.precision(), type.scale());
            case FLOAT -> Types.optional(PrimitiveTypeName.FLOAT);
            case DOUBLE -> Types.optional(PrimitiveTypeName.DOUBLE);
            case TEXT -> Types.optional(PrimitiveTypeName.BINARY).as(LogicalTypeAnnotation.stringType());
            case BYTES -> Types.optional(PrimitiveTypeName.BINARY);
            case DATE -> Types.optional(PrimitiveTypeName.INT32).as(LogicalTypeAnnotation.dateType());
            case TIME ->
                Types.optional(PrimitiveTypeName.INT64).as(LogicalTypeAnnotation.timeType(false, unitOf(type)));
            case TIMESTAMP, INSTANT ->
                Types.optional(PrimitiveTypeName.INT64)
                        .as(LogicalTypeAnnotation.timestampType(type.kind() == DataType.Kind.INSTANT, unitOf(type)));
        };
    }

    private static LogicalTypeAnnotation.TimeUnit unitOf(DataType type) {
        return type.hasNanos() ? LogicalTypeAnnotation.TimeUnit.NANOS : LogicalTypeAnnotation.TimeUnit.MICROS;
    }

    private static Types.PrimitiveBuilder<PrimitiveType> decimal(int precision, int scale) {
        Types.PrimitiveBuilder<PrimitiveType> stored = precision > DataType.LONG_DIGITS
                ? Types.optional(PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY).length(WIDE_BYTES)
                : Types.optional(precision > INT_DIGITS ? PrimitiveTypeName.INT64 : PrimitiveTypeName.INT32);
        return stored.as(LogicalTypeAnnotation.decimalType(scale, precision));
    }
}

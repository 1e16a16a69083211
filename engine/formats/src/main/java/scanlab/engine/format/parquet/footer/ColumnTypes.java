package scanlab.engine.format.parquet.footer;

import static scanlab.engine.format.parquet.page.DamageException.check;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Optional;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.format.parquet.footer.StoredColumn.Meaning;

/** Parquet has eight physical types, and annotations that say what they mean. This maps each pair to an engine type. */
public final class ColumnTypes {
    private static final String NONE = "";

    private record Reading(DataType type, Meaning meaning) {
        Reading(DataType type) {
            this(type, Meaning.AS_STORED);
        }
    }

    private ColumnTypes() {}

    /** Nothing, for a pair that the engine has no type for. */
    static Optional<StoredColumn> describe(SchemaNode leaf, KeyValues metadata) {
        SchemaElement element = leaf.element();
        String annotation = annotation(element);
        Reading reading = annotation.startsWith("DECIMAL") ? decimal(element) : reading(element, annotation);
        if (reading == null) {
            return Optional.empty();
        }
        DataType type = reading.type;
        if (annotation.startsWith("TIMESTAMP") && isInstant(leaf, metadata)) {
            type = (type.hasNanos() ? DataType.INSTANT_NS : DataType.INSTANT)
                    .inZone(zoneNamed(metadata.zoneOf(leaf)).orElse(ZoneOffset.UTC));
        }
        return Optional.of(new StoredColumn(
                new Field(leaf.name(), type), leaf, element.type, width(element), reading.meaning, false));
    }

    /** The older annotation was written for both kinds of timestamp. DuckDB takes it for a wall clock's. */
    public static boolean isInstant(SchemaNode timestamp, KeyValues metadata) {
        LogicalType logical = timestamp.element().logicalType;
        return (logical != null && logical.isSetTIMESTAMP())
                ? logical.getTIMESTAMP().isAdjustedToUTC
                : !metadata.zoneOf(timestamp).isEmpty();
    }

    /** UTC for no name, and nothing for one that Java does not know. */
    public static Optional<ZoneId> zoneNamed(String name) {
        try {
            return Optional.of(
                    name.isEmpty()
                            ? ZoneOffset.UTC
                            : ZoneId.of(name, Map.of("EST", "-05:00", "MST", "-07:00", "HST", "-10:00"))
                                    .normalized());
        } catch (DateTimeException unknown) {
            return Optional.empty();
        }
    }

    /** The annotation's name. Files have an older form, a newer one or both; here both get the older one's names. */
    public static String annotation(SchemaElement element) {
        LogicalType logical = element.logicalType;
        if (logical == null || !logical.isSet()) {
            if (element.converted_type == null) {
                return logical == null ? NONE : "of a newer Parquet";
            }
            String name = element.converted_type.name();
            return name.equals("DECIMAL") ? "DECIMAL(" + precision(element) + "," + scale(element) + ")" : name;
        }
        return switch (logical.getSetField()) {
            case STRING -> "UTF8";
            case UNKNOWN -> NONE; // Every row is null.
            case DECIMAL -> "DECIMAL(" + precision(element) + "," + scale(element) + ")";
            case INTEGER -> (logical.getINTEGER().isSigned ? "INT_" : "UINT_") + logical.getINTEGER().bitWidth;
            case TIME -> "TIME_" + logical.getTIME().unit.getSetField();
            case TIMESTAMP -> "TIMESTAMP_" + logical.getTIMESTAMP().unit.getSetField();
            default -> logical.getSetField().name();
        };
    }

    private static @Nullable Reading reading(SchemaElement element, String annotation) {
        return switch (element.type) {
            case BOOLEAN -> annotation.equals(NONE) ? new Reading(DataType.BOOLEAN) : null;
            case FLOAT -> annotation.equals(NONE) ? new Reading(DataType.FLOAT) : null;
            case DOUBLE -> annotation.equals(NONE) ? new Reading(DataType.DOUBLE) : null;
            case INT96 -> annotation.equals(NONE) ? new Reading(DataType.TIMESTAMP, Meaning.JULIAN_TIME) : null;
            case INT32 ->
                switch (annotation) {
                    case "INT_8" -> new Reading(DataType.INT8);
                    case "INT_16", "UINT_8" -> new Reading(DataType.INT16);
                    case NONE, "INT_32", "UINT_16" -> new Reading(DataType.INT32);
                    case "UINT_32" -> new Reading(DataType.INT64, Meaning.UNSIGNED_32);
                    case "TIME_MILLIS" -> new Reading(DataType.TIME, Meaning.MILLISECONDS);
                    case "DATE" -> new Reading(DataType.DATE);
                    default -> null;
                };
            case INT64 ->
                switch (annotation) {
                    case NONE, "INT_64" -> new Reading(DataType.INT64);
                    case "UINT_64" -> new Reading(DataType.INT128, Meaning.UNSIGNED_64);
                    case "TIME_MICROS" -> new Reading(DataType.TIME);
                    case "TIME_NANOS" -> new Reading(DataType.TIME_NS);
                    case "TIMESTAMP_MILLIS" -> new Reading(DataType.TIMESTAMP, Meaning.MILLISECONDS);
                    case "TIMESTAMP_MICROS" -> new Reading(DataType.TIMESTAMP);
                    case "TIMESTAMP_NANOS" -> new Reading(DataType.TIMESTAMP_NS);
                    default -> null;
                };
            case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY ->
                switch (annotation) {
                    case NONE, "BSON" -> new Reading(DataType.BYTES);
                    case "UTF8", "ENUM", "JSON" -> new Reading(DataType.TEXT, Meaning.TEXT);
                    case "UUID" -> width(element) == 16 ? new Reading(DataType.TEXT, Meaning.UUID) : null;
                    case "FLOAT16" -> width(element) == 2 ? new Reading(DataType.FLOAT, Meaning.FLOAT16) : null;
                    default -> null;
                };
        };
    }

    private static @Nullable Reading decimal(SchemaElement element) {
        int precision = precision(element);
        int scale = scale(element);
        if (precision < 1 || precision > DataType.WIDE_DIGITS || scale < 0 || scale > precision) {
            return null;
        }
        return switch (element.type) {
            case INT32, INT64 -> new Reading(DataType.decimal(precision, scale));
            case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY ->
                new Reading(DataType.decimal(precision, scale), Meaning.DECIMAL_BYTES);
            default -> null;
        };
    }

    private static int precision(SchemaElement element) {
        return hasNewerDecimal(element) ? element.logicalType.getDECIMAL().precision : element.precision;
    }

    private static int scale(SchemaElement element) {
        return hasNewerDecimal(element) ? element.logicalType.getDECIMAL().scale : element.scale;
    }

    private static boolean hasNewerDecimal(SchemaElement element) {
        return element.logicalType != null && element.logicalType.isSetDECIMAL();
    }

    public static int width(SchemaElement element) {
        check(element.type != Type.FIXED_LEN_BYTE_ARRAY || element.type_length > 0, "a fixed length is not positive");
        return switch (element.type) {
            case BOOLEAN, BYTE_ARRAY -> 0;
            case INT32, FLOAT -> Integer.BYTES;
            case INT64, DOUBLE -> Long.BYTES;
            case INT96 -> Long.BYTES + Integer.BYTES;
            case FIXED_LEN_BYTE_ARRAY -> element.type_length;
        };
    }
}

package scanlab.engine.format.parquet.footer;

import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Type;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;

/**
 * One column of the table, and how the file stores it.
 *
 * @param node its place in the file's schema
 * @param width the bytes in one value; 0 for booleans, which take a bit, and for byte arrays of any length
 * @param inRecords whether each row is given as one of the {@code NestedRecords}, and not as a value
 */
public record StoredColumn(Field field, SchemaNode node, Type physical, int width, Meaning meaning, boolean inRecords) {
    /** What must be done to a stored value to give the engine's value. */
    public enum Meaning {
        AS_STORED,
        /** As stored, once it is known to be UTF-8. */
        TEXT,
        UNSIGNED_32,
        UNSIGNED_64,
        MILLISECONDS,
        /** Nanoseconds as microseconds, which only the user can ask for. */
        CUT_NANOSECONDS,
        /** INT96: nanoseconds of the day, then the Julian day. */
        JULIAN_TIME,
        CUT_JULIAN_TIME,
        /** Two's complement, highest byte first. */
        DECIMAL_BYTES,
        FLOAT16,
        UUID
    }

    public static StoredColumn unreadable(SchemaNode node, String problem) {
        Field field = new Field(node.name(), DataType.BYTES, problem, null);
        return new StoredColumn(field, node, Type.BYTE_ARRAY, 0, Meaning.AS_STORED, false);
    }

    public StoredColumn as(DataType newType, Meaning newMeaning) {
        return new StoredColumn(field.withType(newType), node, physical, width, newMeaning, inRecords);
    }

    /** The same column, without whatever its timestamps have that is finer than a microsecond. */
    public StoredColumn cuttingNanoseconds() {
        if (meaning == Meaning.JULIAN_TIME) {
            return as(DataType.TIMESTAMP, Meaning.CUT_JULIAN_TIME);
        }
        if (!type().hasNanos() || type().kind() == DataType.Kind.TIME) {
            return this;
        }
        return as(
                type().kind() == DataType.Kind.INSTANT ? DataType.INSTANT.inZone(type().zone()) : DataType.TIMESTAMP,
                Meaning.CUT_NANOSECONDS);
    }

    /** Which chunk of each row group holds it. */
    public int leaf() {
        return node.firstLeaf();
    }

    /** Whether rows may be null. */
    public boolean optional() {
        return node.definitionLevel() > 0;
    }

    public boolean isReadable() {
        return field.problem() == null;
    }

    public DataType type() {
        return field.type();
    }

    public ColumnMetaData chunkIn(RowGroup group) {
        return group.columns.get(leaf()).meta_data;
    }
}

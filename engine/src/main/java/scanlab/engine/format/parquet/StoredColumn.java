package scanlab.engine.format.parquet;

import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Type;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;

/**
 * One column of the table, and how the file stores it.
 *
 * @param leaf which chunk of each row group holds it. A nested column before it may take several.
 * @param width the bytes in one value; 0 for booleans, which take a bit, and for byte arrays of any length
 * @param optional whether rows may be null
 */
record StoredColumn(Field field, int leaf, Type physical, int width, boolean optional, Meaning meaning) {
    /** What must be done to a stored value to give the engine's value. */
    enum Meaning {
        AS_STORED,
        /** As stored, once it is known to be UTF-8. */
        TEXT,
        UNSIGNED_32,
        UNSIGNED_64,
        MILLISECONDS,
        NANOSECONDS,
        /** INT96: nanoseconds of the day, then the Julian day. */
        JULIAN_TIME,
        /** Two's complement, highest byte first. */
        DECIMAL_BYTES,
        FLOAT16,
        UUID
    }

    static StoredColumn unreadable(String name, int leaf, String problem) {
        Field field = new Field(name, DataType.BYTES, problem, null);
        return new StoredColumn(field, leaf, Type.BYTE_ARRAY, 0, true, Meaning.AS_STORED);
    }

    boolean isReadable() {
        return field.problem() == null;
    }

    DataType type() {
        return field.type();
    }

    ColumnMetaData chunkIn(RowGroup group) {
        return group.columns.get(leaf).meta_data;
    }
}

package scanlab.engine.tools.inspect;

import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;

/**
 * The figures of one column.
 *
 * @param distinct how many different values it has, null aside
 * @param min the least value, as one of the objects listed in {@code JavaValues}; none if all are null. Here and in
 *     {@code max}, text and bytes are cut after 16 KiB.
 * @param bytesAsRead the heap that it takes in a {@code Table} read from the file
 * @param compactType its narrowest type
 * @param isCoded whether {@code Table.compact} stores it as dictionary codes
 * @param compactBytes the heap that it takes after {@code Table.compact}
 */
public record ColumnProfile(
        Field field,
        long nulls,
        long distinct,
        @Nullable Object min,
        @Nullable Object max,
        long bytesAsRead,
        DataType compactType,
        boolean isCoded,
        long compactBytes) {}

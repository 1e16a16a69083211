package scanlab.engine.format.parquet;

import java.util.List;
import scanlab.engine.column.Batch;
import scanlab.engine.column.DataType;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.Selection;
import scanlab.engine.column.TextValues;
import scanlab.engine.format.parquet.decode.ValueConverter;
import scanlab.engine.format.parquet.footer.StoredColumn;
import scanlab.engine.format.parquet.page.Bits;
import scanlab.engine.source.Scan;
import scanlab.engine.source.ScanCounters;
import scanlab.engine.source.ScanCursor;
import scanlab.engine.source.ScanRequest;
import scanlab.engine.source.Source;

/**
 * INT96, the old form of a timestamp, holds nanoseconds in any year, and none of the engine's types does both. Such a column
 * is taken for TIMESTAMP until a value has nanoseconds. This pass then finds the type that holds all of its values.
 */
final class JulianTimes {
    /** The whole days on either side of 1970 that a long of nanoseconds reaches. */
    private static final long MOST_DAYS = Long.MAX_VALUE / (1000 * JavaValues.MICROS_PER_DAY);

    private JulianTimes() {}

    static StoredColumn infer(ParquetSource source, StoredColumn column) {
        boolean hasNanos = false;
        boolean hasFarDates = false;
        Source raw = source.withColumns(List.of(column.as(DataType.BYTES, StoredColumn.Meaning.AS_STORED)));
        try (Scan scan = raw.open(new ScanRequest(List.of(0), null, Batch.MAX_ROWS, 1, new ScanCounters()))) {
            ScanCursor cursor = scan.newCursor();
            TextValues decoded = new TextValues();
            while (cursor.nextMorsel() != ScanCursor.END) {
                for (int rows = cursor.nextBatch(); rows > 0; rows = cursor.nextBatch()) {
                    TextValues times = TextValues.plain(cursor.read(0, Selection.all(rows)), decoded);
                    for (int row = 0; row < rows; row++) {
                        if (!times.isNull(row)) {
                            int start = times.starts()[row];
                            long day =
                                    Bits.intAt(times.bytes(), start + Long.BYTES) - ValueConverter.JULIAN_DAY_OF_1970;
                            hasNanos |= TextValues.wordAt(times.bytes(), start) % 1000 != 0;
                            hasFarDates |= day < -MOST_DAYS || day >= MOST_DAYS;
                        }
                    }
                }
            }
        }
        if (hasNanos && hasFarDates) {
            return StoredColumn.unreadable(
                    column.node(),
                    "The column \"" + column.field().name() + "\" of " + source.path()
                            + " has both nanoseconds and dates outside the years 1677 to 2262, and no type holds both."
                            + " scanlab convert --cut-nanoseconds makes a copy that can be read.");
        }
        return hasNanos ? column.as(DataType.TIMESTAMP_NS, column.meaning()) : column;
    }
}

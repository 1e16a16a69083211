package lesson09;

import java.util.List;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.format.ReadOptions;

/** Types come from what a column means, and not from the values that it happens to hold this month. */
public class PinSchema {
    public static ReadOptions options() {
        Schema schema = Schema.of(
                new Field("order_no", DataType.INT64),
                new Field("postcode", DataType.TEXT),
                new Field("placed", DataType.DATE),
                new Field("amount", DataType.decimal(9, 2)),
                new Field("boxes", DataType.INT8),
                new Field("country", DataType.TEXT));
        return ReadOptions.DEFAULT
                .withSchema(schema)
                .withDecimal(',')
                .withThousands('.')
                .withDateFormat("dd.MM.yyyy")
                .withNullWords(List.of("n/a"));
    }
}

package scanlab.engine.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Schema;
import scanlab.engine.column.ValueText;
import scanlab.engine.format.parquet.ParquetLayout;

/** A Parquet footer as a table, so that it can be filtered and summed like any other. */
final class FooterTable {
    private static final Schema COLUMNS = Scanlab.schemaOf("row_group BIGINT, row_count BIGINT, column_name VARCHAR,"
            + " codec VARCHAR, encodings VARCHAR, encoded_bytes BIGINT, stored_bytes BIGINT, nulls BIGINT,"
            + " min VARCHAR, max VARCHAR");

    private FooterTable() {}

    static Table of(ParquetLayout layout) {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (int index = 0; index < layout.rowGroups().size(); index++) {
            ParquetLayout.RowGroup group = layout.rowGroups().get(index);
            for (ParquetLayout.Chunk chunk : group.chunks()) {
                rows.add(Arrays.<@Nullable Object>asList(
                        index,
                        group.rows(),
                        chunk.column(),
                        chunk.codec(),
                        String.join(" ", chunk.encodings()),
                        chunk.uncompressedBytes(),
                        chunk.compressedBytes(),
                        chunk.nulls(),
                        textOf(chunk.min()),
                        textOf(chunk.max())));
            }
        }
        return Table.ofRows(COLUMNS, rows);
    }

    private static @Nullable String textOf(@Nullable Object bound) {
        return bound == null ? null : ValueText.of(bound);
    }
}

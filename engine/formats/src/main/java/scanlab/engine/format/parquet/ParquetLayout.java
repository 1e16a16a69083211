package scanlab.engine.format.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.parquet.format.ColumnMetaData;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.format.parquet.footer.Footer;
import scanlab.engine.format.parquet.footer.StoredColumn;

/**
 * How a Parquet file is laid out, as its footer tells it.
 *
 * @param createdBy the writer's name, or empty
 */
public record ParquetLayout(long rows, long fileBytes, int footerBytes, String createdBy, List<RowGroup> rowGroups) {
    /** @param chunks one for each column, and for a nested column one for each of its parts */
    public record RowGroup(long rows, List<Chunk> chunks) {}

    /**
     * One column of one row group. Statistics are null where the file has none that can be trusted.
     *
     * @param column the name, with dots for a part of a nested column
     * @param min no value is below this, NaN aside. It is of the Java class that {@code JavaValues} lists for the column.
     * @param max no value is above this, NaN aside. Writers may shorten either bound of long text.
     */
    public record Chunk(
            String column,
            String codec,
            List<String> encodings,
            long compressedBytes,
            long uncompressedBytes,
            @Nullable Long nulls,
            @Nullable Object min,
            @Nullable Object max) {}

    static ParquetLayout of(Footer footer) {
        Map<Integer, StoredColumn> readable = footer.columns().stream()
                .filter(StoredColumn::isReadable)
                .collect(Collectors.toMap(StoredColumn::leaf, column -> column));
        List<RowGroup> groups = new ArrayList<>();
        for (var group : footer.rowGroups()) {
            List<Chunk> chunks = new ArrayList<>();
            for (int leaf = 0; leaf < group.columns.size(); leaf++) {
                ColumnMetaData chunk = group.columns.get(leaf).meta_data;
                if (chunk != null) {
                    chunks.add(describe(footer, chunk, readable.get(leaf)));
                }
            }
            groups.add(new RowGroup(group.num_rows, List.copyOf(chunks)));
        }
        return new ParquetLayout(
                groups.stream().mapToLong(RowGroup::rows).sum(),
                footer.stamp().bytes(),
                footer.bytes(),
                Objects.requireNonNullElse(footer.metadata().created_by, ""),
                List.copyOf(groups));
    }

    private static Chunk describe(Footer footer, ColumnMetaData chunk, @Nullable StoredColumn column) {
        ChunkStatistics statistics =
                column == null ? ChunkStatistics.UNKNOWN : ChunkStatistics.of(footer, column, chunk);
        boolean isText = column != null && column.type().equals(DataType.TEXT);
        return new Chunk(
                String.join(".", chunk.path_in_schema),
                chunk.codec.name(),
                chunk.encodings.stream()
                        .map(String::valueOf)
                        .distinct()
                        .sorted()
                        .toList(),
                chunk.total_compressed_size,
                chunk.total_uncompressed_size,
                statistics.nulls(),
                isText ? asText(statistics.min()) : statistics.min(),
                isText ? asText(statistics.max()) : statistics.max());
    }

    private static @Nullable String asText(@Nullable Object bound) {
        return bound instanceof ByteBuffer bytes ? UTF_8.decode(bytes).toString() : null;
    }
}

package scanlab.engine.format.parquet;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.converter.ParquetMetadataConverter;
import org.apache.parquet.schema.MessageType;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.parquet.footer.ColumnTypes;
import scanlab.engine.format.parquet.footer.ExactFooters;
import scanlab.engine.format.parquet.footer.FlatColumns;
import scanlab.engine.format.parquet.footer.Footer;
import scanlab.engine.format.parquet.footer.KeptSchema;
import scanlab.engine.format.parquet.footer.SchemaNode;
import scanlab.engine.format.parquet.footer.StoredColumn;

/**
 * Some columns of a Parquet file as they are stored, whatever they mean: one column of bare numbers or bytes for each leaf.
 * A copy of these under the file's own schema and metadata keeps every type, even those that the engine lacks.
 */
public final class StoredTable {
    private final ParquetSource file;
    private final List<StoredColumn> stored = new ArrayList<>();
    private final KeptSchema kept;

    /** @param columns names in the file's schema, in the order wanted. The fields of one struct stay together. */
    public StoredTable(ParquetSource file, List<String> columns) {
        this.file = file;
        Footer footer = file.footer();
        List<StoredColumn> chosen = columns.stream()
                .map(name -> footer.columns().get(file.schema().indexOf(name)))
                .toList();
        kept = new KeptSchema(footer, chosen);
        Set<String> taken = new HashSet<>(file.schema().names());
        for (SchemaNode leaf : kept.leaves()) {
            String name = kept.columnOf(leaf) + " (as stored)";
            for (int part = 2; !taken.add(name); part++) {
                name = kept.columnOf(leaf) + " (as stored, part " + part + ")";
            }
            SchemaElement element = leaf.element();
            StoredColumn.Meaning meaning =
                    kept.cutOf(leaf).map(StoredColumn::meaning).orElse(StoredColumn.Meaning.AS_STORED);
            boolean isNested = leaf.path().size() > 1 || leaf.repetitionLevel() > 0;
            stored.add(new StoredColumn(
                    new Field(name, isNested ? DataType.BYTES : typeOf(element.type, meaning)),
                    leaf,
                    element.type,
                    ColumnTypes.width(element),
                    meaning,
                    isNested));
        }
    }

    /** The file's columns, each with the problem, if it has one, that keeps it from being copied. */
    public static Schema copyable(ParquetSource file) {
        Map<String, Long> uses =
                file.schema().names().stream().collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        List<Field> fields = new ArrayList<>();
        for (StoredColumn column : file.footer().columns()) {
            Optional<String> obstacle = column.node()
                    .leaves()
                    .flatMap(leaf -> Stream.ofNullable(
                            FlatColumns.obstacleToPages(leaf, file.footer().rowGroups())))
                    .findFirst();
            boolean hasNoPlace = uses.getOrDefault(column.field().name(), 0L) > 1
                    || column.node().leaves().findAny().isEmpty();
            fields.add(
                    obstacle.isPresent()
                            ? FlatColumns.unreadable(file.path(), column.node(), obstacle.get())
                                    .field()
                            : hasNoPlace
                                    ? column.field()
                                    : new Field(column.field().name(), column.type()));
        }
        return new Schema(fields);
    }

    /** The type of a leaf's values. They are as stored, but for timestamps whose nanoseconds are cut. */
    static DataType typeOf(Type physical, StoredColumn.Meaning meaning) {
        return switch (physical) {
            case BOOLEAN -> DataType.BOOLEAN;
            case INT32 -> DataType.INT32;
            case INT64 -> DataType.INT64;
            case FLOAT, DOUBLE -> DataType.DOUBLE;
            case INT96 -> meaning == StoredColumn.Meaning.AS_STORED ? DataType.BYTES : DataType.INT64;
            case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> DataType.BYTES;
        };
    }

    /** The stored columns, and then the file's ordinary ones, by which the rows can be sorted. */
    public ParquetSource source() {
        return file.withColumns(
                Stream.concat(stored.stream(), file.footer().columns().stream()).toList());
    }

    /** The names of the stored columns in {@link #source}. */
    public List<String> names() {
        return stored.stream().map(column -> column.field().name()).toList();
    }

    /** Whether equal rows of two tables with the same types have equal stored columns. */
    public boolean hasShapeOf(StoredTable other) {
        return kept.shape().equals(other.kept.shape());
    }

    /** The schema of a copy, for parquet-java to encode the columns by. */
    public MessageType messageType() {
        try {
            return new ParquetMetadataConverter()
                    .fromParquetMetadata(
                            new FileMetaData(1, kept.elements(file.footer().metadata().schema), 0, List.of()))
                    .getFileMetaData()
                    .getSchema();
        } catch (IOException | RuntimeException refused) {
            throw new ScanlabException(
                    "The schema of " + file.path() + " cannot be copied: " + refused.getMessage()
                            + ". Name that column in --leave-out.",
                    refused);
        }
    }

    /** For each stored column, the entries that a copy's dictionaries must begin with; see {@link Categories}. */
    public List<List<ByteBuffer>> categories() {
        return stored.stream().map(column -> Categories.of(file, column.node())).toList();
    }

    /** Gives a copy's footer the original's own schema, which parquet-java would word anew, and its key-value metadata. */
    public byte[] restore(byte[] footerOfCopy) {
        FileMetaData original = ExactFooters.decode(file.footer().encoded(file.path()));
        FileMetaData copy = ExactFooters.decode(footerOfCopy);
        copy.schema = kept.elements(original.schema);
        copy.key_value_metadata =
                original.key_value_metadata == null ? null : kept.metadata(original.key_value_metadata);
        return ExactFooters.encode(copy);
    }
}

package scanlab.engine.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.FileSource;
import scanlab.engine.format.FileStamp;
import scanlab.engine.format.NullWords;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.TextFiles;
import scanlab.engine.format.infer.TextColumnType;
import scanlab.engine.source.Scan;
import scanlab.engine.source.ScanCounters;
import scanlab.engine.source.ScanRequest;

/** JSON Lines, or one array of objects, as a table. What the file holds tells which; its extension does not. */
public final class JsonSource implements FileSource {
    private final JsonFile file;
    private final FileStamp stamp;
    private final ReadOptions options;
    /** The lists whose items are the rows, outermost first; none for the file's own rows. */
    private final List<String> lists;

    private final int blockBytes;
    private final JsonDescription description;
    private final Schema schema;

    private JsonSource(
            JsonFile file,
            FileStamp stamp,
            ReadOptions options,
            List<String> lists,
            int blockBytes,
            JsonDescription description) {
        this.stamp = stamp;
        this.file = file;
        this.options = options;
        this.lists = lists;
        this.blockBytes = blockBytes;
        this.description = description;
        schema = description.schema();
    }

    /** Infers the columns and their types from the file's first block. */
    public static JsonSource open(Path path, ReadOptions options) {
        return open(path, options, LineBlocks.BLOCK_BYTES);
    }

    static JsonSource open(Path path, ReadOptions options, int blockBytes) {
        FileStamp stamp = FileStamp.of(path);
        return survey(JsonFile.of(path, options.encoding()), stamp, options, List.of(), blockBytes, 1, 1);
    }

    /** Opens a file whose whole description is known, without reading any of it. */
    public static JsonSource of(Path path, JsonDescription description) {
        if (!description.isWhole()) {
            throw new IllegalArgumentException("The description of " + path + " rests on a sample");
        }
        JsonFile file = new JsonFile(path, Charset.forName(description.charset()));
        return new JsonSource(
                file,
                FileStamp.of(path),
                ReadOptions.DEFAULT.withKeepAllDigits(true),
                List.of(),
                LineBlocks.BLOCK_BYTES,
                description);
    }

    /** Opens a file that scanlab wrote itself, with these columns and rows, without reading any of it. */
    public static JsonSource ofOwnFile(Path path, boolean isArray, Schema schema, long rows) {
        List<KeyColumn> keys = schema.fields().stream()
                .map(field -> new KeyColumn(
                        TextColumnType.plain(field),
                        false,
                        true,
                        field.type().isNumber(),
                        !field.type().isNumber()))
                .toList();
        return of(path, new JsonDescription(UTF_8.name(), isArray, List.of(), keys, rows, true));
    }

    private static JsonSource survey(
            JsonFile file,
            FileStamp stamp,
            ReadOptions options,
            List<String> lists,
            int blockBytes,
            int threads,
            int mostBlocks) {
        KeySurvey survey = new KeySurvey(file, options, () -> Blocks.open(file, lists, blockBytes, new ScanCounters()));
        JsonDescription found = stamp.whileUnchanged(() -> survey.describe(threads, mostBlocks));
        if (found.isWhole() && lists.isEmpty() && found.keys().stream().noneMatch(KeyColumn::isList)) {
            new NullWords(options.nullWords())
                    .requireColumns(file.path(), found.schema().names());
        }
        return new JsonSource(file, stamp, options, lists, blockBytes, found);
    }

    /** How the file is written. It covers the whole file after {@link #withSettledTypes}. */
    public JsonDescription description() {
        return description;
    }

    /** The columns that hold lists. A question cannot use them, but {@link #listTable} reads their items. */
    public List<String> listColumns() {
        return description.keys().stream()
                .filter(KeyColumn::isList)
                .map(key -> key.type().field().name())
                .toList();
    }

    /**
     * A table with a row for each item of a column's lists. Its first column, {@code parent_row}, counts this table's
     * rows from 1. An item that is not an object goes in a column named {@code value}.
     */
    public JsonSource listTable(String column) {
        List<String> deeper = Stream.concat(lists.stream(), Stream.of(column)).toList();
        return survey(
                file,
                stamp,
                options.withSchema(Schema.of(new Field(RowBlock.PARENT_ROW, DataType.INT64))),
                deeper,
                blockBytes,
                1,
                1);
    }

    @Override
    public Path path() {
        return file.path();
    }

    @Override
    public FileFormat format() {
        return description.isArray() ? FileFormat.JSON : FileFormat.JSONL;
    }

    @Override
    public Schema schema() {
        return schema;
    }

    /** Even with every type declared, a key may come late. */
    @Override
    public boolean typesRestOnSample() {
        return !description.isWhole();
    }

    @Override
    public JsonSource withSettledTypes(int threads) {
        return description.isWhole()
                ? this
                : survey(file, stamp, options, lists, blockBytes, threads, Integer.MAX_VALUE);
    }

    @Override
    public long estimatedRows() {
        return description.isWhole() ? description.rows() : TextFiles.scaleUp(description.rows(), blockBytes, path());
    }

    @Override
    public Scan open(ScanRequest request) {
        for (int column : request.columns()) {
            schema.field(column).requireReadable();
            Optional.ofNullable(description.keys().get(column).type().note()).ifPresent(request.counters()::note);
        }
        if (lists.isEmpty() && description.rows() == 1 && !description.isArray()) {
            tellOfOneObject(request);
        }
        request.counters().expectBytes(TextFiles.knownLength(path()));
        return stamp.guard(() -> scan(request));
    }

    private void tellOfOneObject(ScanRequest request) {
        String sentence = file.path() + " is one object, so its table has one row.";
        if (!listColumns().isEmpty()) {
            sentence += " The items of \"" + listColumns().get(0)
                    + "\" get a table of their own only from scanlab convert.";
            // Whoever counts the rows of such a file means the items.
            if (request.columns().isEmpty() && !options.keepAllDigits()) {
                throw new ScanlabException(sentence);
            }
        }
        if (!listColumns().isEmpty() || !file.isNamedAsLines()) {
            request.counters().note(sentence);
        }
    }

    private Scan scan(ScanRequest request) {
        Blocks blocks = Blocks.open(file, lists, blockBytes, request.counters());
        return new Scan(() -> new JsonCursor(file, blocks, description, request), blocks::close);
    }
}

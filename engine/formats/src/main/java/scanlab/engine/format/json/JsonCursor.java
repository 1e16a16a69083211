package scanlab.engine.format.json;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.Selection;
import scanlab.engine.column.Values;
import scanlab.engine.source.ScanCursor;
import scanlab.engine.source.ScanRequest;

/** One worker's scan. Parsing costs far more than decoding, so it decodes every row of the columns it was asked for. */
final class JsonCursor implements ScanCursor {
    /** Missing keys take no room in a block, but do in a batch. So a batch of very many columns has few rows. */
    private static final int MAX_BATCH_VALUES = 1 << 18;

    private final JsonFile file;
    private final Blocks blocks;
    private final JsonDescription description;
    private final List<Integer> columns;
    private final Set<String> knownNames;
    private final int batchRows;
    private final RowBlock block;
    private final CellDecoder[] decoders;
    private final Values[] decoded;
    private final @Nullable Values[] selected;
    private int batchEnd;

    JsonCursor(JsonFile file, Blocks blocks, JsonDescription description, ScanRequest request) {
        this.file = file;
        this.blocks = blocks;
        this.description = description;
        columns = request.columns();
        List<String> names = description.schema().names();
        knownNames = Set.copyOf(names);
        Set<String> wanted = columns.stream().map(names::get).collect(Collectors.toSet());
        batchRows = Math.min(request.batchRows(), MAX_BATCH_VALUES / Math.max(1, columns.size()));
        block = new RowBlock(
                file, description.nullWords(), name -> wanted.contains(name) || !knownNames.contains(name));
        decoders = new CellDecoder[names.size()];
        decoded = new Values[names.size()];
        selected = new Values[names.size()];
        for (int column : columns) {
            decoders[column] = new CellDecoder(file, description.keys().get(column), description.isWhole());
        }
    }

    @Override
    public int nextMorsel() {
        batchEnd = 0;
        int morsel = blocks.next(block);
        for (JsonCells cells : block.columns().values()) {
            // A column that has only nulls so far may prove to be an object, and so no column.
            boolean isNew = knownNames.contains(cells.name())
                    ? !description.isWhole() && cells.hasParts()
                    : cells.count() > 0 || (!description.isWhole() && !cells.hasParts());
            if (isNew) {
                throw file.errorAt(
                        cells.firstPosition(),
                        "the key \"" + cells.name() + "\" is not as it was when the columns were found.");
            }
        }
        return morsel;
    }

    @Override
    public int nextBatch() {
        int start = batchEnd;
        batchEnd = Math.min(block.rows(), start + batchRows);
        for (int column : columns) {
            decoded[column] = decoders[column].decode(block, start, batchEnd - start);
        }
        return batchEnd - start;
    }

    @Override
    public Values read(int column, Selection rows) {
        Values values = decoded[column];
        if (rows.count() < values.size()) {
            values = values.gather(rows.rows(), rows.count(), selected[column]);
            selected[column] = values;
        }
        return values;
    }
}

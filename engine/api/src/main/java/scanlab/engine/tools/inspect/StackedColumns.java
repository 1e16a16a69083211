package scanlab.engine.tools.inspect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Selection;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.source.Scan;
import scanlab.engine.source.ScanCursor;
import scanlab.engine.source.ScanRequest;
import scanlab.engine.source.Source;
import scanlab.engine.tools.LookalikeKeys;

/**
 * Any number of a file's columns as a narrow table, so that a few groupings and one scan serve them all. Columns of one
 * type are put one above the other in a stack. Each batch of the file comes once for each layer, and a stack that does not
 * reach that layer gives nulls.
 *
 * <pre>
 * a  b  c        layer  value 0  value 1
 * 1  2  x   →    0      1        x
 *                1      2        NULL
 * </pre>
 */
final class StackedColumns implements Source {
    /** The groupings of one scan split the memory between them, so there should not be many more than this. */
    static final int STACKS = 32;

    static final String LAYER = "layer";

    /** The forms in which the table has each stack. */
    enum Form {
        VALUE,
        /** The value, or its {@link ShortenedText}. */
        KEY,
        /** The {@linkplain LookalikeKeys#fold folded} key of a text. */
        FOLDED;

        String of(int stack) {
            return name() + " " + stack;
        }
    }

    private static final List<Form> FORMS = List.of(Form.values());

    private final Source file;
    private final Schema fileSchema;
    private final List<List<Integer>> stacks = new ArrayList<>();
    private final int layers;
    private final Schema schema;

    /** @param columns positions in the file's schema */
    StackedColumns(Source file, List<Integer> columns) {
        this.file = file;
        fileSchema = file.schema();
        layers = (columns.size() + STACKS - 1) / STACKS;
        Map<DataType, List<Integer>> growing = new HashMap<>();
        List<Field> fields = new ArrayList<>(List.of(new Field(LAYER, DataType.INT32)));
        for (int column : columns) {
            DataType type = fileSchema.field(column).type();
            List<Integer> stack = growing.get(type);
            if (stack == null || stack.size() == layers) {
                FORMS.forEach(form -> fields.add(new Field(form.of(stacks.size()), type)));
                stack = new ArrayList<>();
                stacks.add(stack);
                growing.put(type, stack);
            }
            stack.add(column);
        }
        schema = new Schema(fields);
    }

    /** For each stack, the file's column in each of its layers. */
    List<List<Integer>> stacks() {
        return stacks;
    }

    @Override
    public String describe() {
        return file.describe();
    }

    @Override
    public Schema schema() {
        return schema;
    }

    @Override
    public Scan open(ScanRequest request) {
        List<Integer> columns = stacks.stream().flatMap(List::stream).sorted().toList();
        Scan scan =
                file.open(new ScanRequest(columns, null, request.batchRows(), request.threads(), request.counters()));
        return new Scan(() -> new Cursor(scan.newCursor()), scan::close);
    }

    private final class Cursor implements ScanCursor {
        private final ScanCursor inFile;
        private final List<ShortenedText> keys =
                stacks.stream().map(stack -> new ShortenedText()).toList();
        private final List<TextValues> folded =
                stacks.stream().map(stack -> new TextValues()).toList();
        private final TextValues decoded = new TextValues();
        private final LongValues layerNumbers = new LongValues();
        private final Selection allRows = new Selection();
        /** Each stack is decoded once, for all of its forms. */
        private final Values[] inLayer = new Values[stacks.size()];

        private int layer;

        Cursor(ScanCursor inFile) {
            this.inFile = inFile;
        }

        @Override
        public int nextMorsel() {
            layer = layers - 1;
            return inFile.nextMorsel();
        }

        @Override
        public int nextBatch() {
            layer = (layer + 1) % layers;
            if (layer == 0) {
                allRows.selectAll(inFile.nextBatch());
            }
            Arrays.fill(inLayer, null);
            return allRows.count();
        }

        @Override
        public Values read(int column, Selection rows) {
            if (column == 0) {
                Arrays.fill(layerNumbers.reset(rows.count()), 0, rows.count(), layer);
                return layerNumbers;
            }
            int stack = (column - 1) / FORMS.size();
            if (layer >= stacks.get(stack).size()) {
                return JavaValues.toValues(
                        Collections.nCopies(rows.count(), null),
                        schema.field(column).type());
            }

            if (inLayer[stack] == null) {
                inLayer[stack] = inFile.read(stacks.get(stack).get(layer), allRows);
            }
            Values values = rows.count() == allRows.count()
                    ? inLayer[stack]
                    : inLayer[stack].gather(rows.rows(), rows.count(), null);
            return switch (FORMS.get((column - 1) % FORMS.size())) {
                case VALUE -> values;
                case KEY -> keys.get(stack).of(values);
                case FOLDED -> fold(TextValues.plain(keys.get(stack).of(values), decoded), folded.get(stack));
            };
        }

        private static Values fold(TextValues text, TextValues into) {
            into.reset(text.size());
            for (int row = 0; row < text.size(); row++) {
                into.set(row, LookalikeKeys.fold(text.string(row)));
            }
            return into;
        }
    }
}

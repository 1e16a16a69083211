package scanlab.engine.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Schema;
import scanlab.engine.column.ValueText;

/** Lays a table out as aligned text, with numbers to the right. No value is shortened. */
final class TableText {
    private static final String GAP = "  ";

    /** A value wider than this pushes its own row out of line, and does not widen all the others. */
    private static final int WIDEST_COLUMN = 60;

    private final List<DataType> types;
    private final List<List<String>> lines = new ArrayList<>();

    private TableText(Schema schema) {
        types = schema.types();
        add(schema.names());
        add(types);
    }

    static String of(Table table, int maxRows) {
        TableText text = new TableText(table.schema());
        long rows = table.rowCount();
        String count = String.format(Locale.ROOT, "%,d %s", rows, rows == 1 ? "row" : "rows");
        if (rows <= maxRows) {
            table.rows().forEach(text::add);
            return text.layOut() + count;
        }
        int last = maxRows / 2;
        table.head(maxRows - last).rows().forEach(text::add);
        text.add(Collections.nCopies(table.schema().size(), "..."));
        table.slice(rows - last, last).rows().forEach(text::add);
        return text.layOut() + count + ", " + maxRows + " shown";
    }

    private void add(List<? extends @Nullable Object> values) {
        lines.add(values.stream()
                .map(value -> value == null ? "NULL" : PrintableText.escape(ValueText.of(value)))
                .toList());
    }

    private String layOut() {
        int[] widths = IntStream.range(0, types.size())
                .map(column -> lines.stream()
                        .mapToInt(line -> PrintableText.width(line.get(column)))
                        .max()
                        .orElse(0))
                .map(width -> Math.min(width, WIDEST_COLUMN))
                .toArray();
        lines.add(2, Arrays.stream(widths).mapToObj("-"::repeat).toList());
        StringBuilder text = new StringBuilder();
        for (List<String> line : lines) {
            StringJoiner cells = new StringJoiner(GAP);
            for (int column = 0; column < widths.length; column++) {
                String cell = line.get(column);
                String padding = " ".repeat(Math.max(0, widths[column] - PrintableText.width(cell)));
                cells.add(types.get(column).isNumber() ? padding + cell : cell + padding);
            }
            text.append(cells.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }
}

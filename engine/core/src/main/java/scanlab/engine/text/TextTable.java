package scanlab.engine.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.ValueText;

/** Lays cells out in aligned columns, by the room that they take in a terminal. */
public final class TextTable {
    /** A value wider than this pushes its own row out of line, and does not widen all the others. */
    private static final int WIDEST_COLUMN = 60;

    private final IntPredicate toTheRight;
    private final List<List<String>> rows = new ArrayList<>();

    /** @param toTheRight tells, by its position, whether a column holds figures */
    public TextTable(IntPredicate toTheRight) {
        this.toTheRight = toTheRight;
    }

    /** A heading that starts with {@code >} puts its column to the right. */
    public static TextTable withHeadings(String... headings) {
        return new TextTable(column -> headings[column].startsWith(">"))
                .addRow(Stream.of(headings)
                        .map(heading -> heading.replace(">", ""))
                        .toList());
    }

    /** A {@code Long} gets thousands marks. */
    public void add(Object... cells) {
        addRow(Stream.of(cells)
                .map(cell -> cell instanceof Long count ? String.format(Locale.ROOT, "%,d", count) : cell.toString())
                .toList());
    }

    /** Takes the Java values of a table, which {@link ValueText} prints. */
    public TextTable addRow(List<? extends @Nullable Object> cells) {
        rows.add(cells.stream()
                .map(cell -> cell == null ? "NULL" : PrintableText.escape(ValueText.of(cell)))
                .toList());
        return this;
    }

    /** A row of dashes, as wide as each column. */
    public List<String> dashes() {
        return Arrays.stream(widths()).mapToObj("-"::repeat).toList();
    }

    /** A line for each row. */
    public List<String> lines() {
        int[] widths = widths();
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringJoiner line = new StringJoiner("  ");
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(Math.max(0, widths[column] - PrintableText.width(row.get(column))));
                line.add(toTheRight.test(column) ? padding + row.get(column) : row.get(column) + padding);
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    private int[] widths() {
        int[] widths = new int[rows.get(0).size()];
        rows.forEach(row -> Arrays.setAll(
                widths,
                column -> Math.max(widths[column], Math.min(WIDEST_COLUMN, PrintableText.width(row.get(column))))));
        return widths;
    }

    @Override
    public String toString() {
        return String.join("\n", lines());
    }
}

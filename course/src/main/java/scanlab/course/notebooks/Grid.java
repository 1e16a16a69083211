package scanlab.course.notebooks;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.api.Table;
import scanlab.engine.column.ValueText;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.text.PrintableText;
import scanlab.engine.text.TextTable;

/** A small table to show, of any values. */
public final class Grid {
    private static final int MOST_ROWS_OF_DATA = 20;

    /** Such as {@code 12.5 ms} or {@code 3.1x}, which line up with numbers. */
    private record Figure(String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    private final List<String> headings;
    private final List<List<@Nullable Object>> rows = new ArrayList<>();
    private String footnote = "";

    Grid(List<String> headings) {
        this.headings = List.copyOf(headings);
    }

    /** Adds a row to this grid, and returns the grid. */
    public Grid row(@Nullable Object... values) {
        if (values.length != headings.size()) {
            throw new ScanlabException(
                    "A row of " + values.length + " values does not fit the headings " + headings + ".");
        }
        rows.add(Arrays.asList(values.clone()));
        return this;
    }

    public List<List<@Nullable Object>> rows() {
        return List.copyOf(rows);
    }

    static Object figure(String text) {
        return new Figure(text);
    }

    Grid withFootnote(String text) {
        footnote = text;
        return this;
    }

    static Grid of(Table table) {
        Grid grid = new Grid(table.schema().names());
        table.head(MOST_ROWS_OF_DATA).rows().forEach(row -> grid.row(row.toArray()));
        return grid.outOf(table.rowCount());
    }

    static Grid of(tech.tablesaw.api.Table table) {
        Grid grid = new Grid(table.columnNames());
        IntStream.range(0, Math.min(table.rowCount(), MOST_ROWS_OF_DATA))
                .forEach(row -> grid.row(table.columns().stream()
                        .map(column -> column.isMissing(row) ? null : column.get(row))
                        .toArray()));
        return grid.outOf(table.rowCount());
    }

    static Grid of(ResultSet result) throws SQLException {
        List<String> names = new ArrayList<>();
        for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
            names.add(result.getMetaData().getColumnLabel(column));
        }
        Grid grid = new Grid(names);
        long count = 0;
        while (result.next()) {
            if (count++ < MOST_ROWS_OF_DATA) {
                Object[] values = new Object[names.size()];
                for (int column = 0; column < values.length; column++) {
                    values[column] = result.getObject(column + 1);
                }
                grid.row(values);
            }
        }
        return grid.outOf(count);
    }

    Output toOutput() {
        StringBuilder html = new StringBuilder("<table class=\"mathjax_ignore\">\n<thead>");
        html.append(htmlRow("th", headings)).append("</thead>\n<tbody>\n");
        rows.forEach(row -> html.append(htmlRow("td", row)).append('\n'));
        html.append("</tbody></table>");
        return new Output.Markup(
                toString(),
                html + (footnote.isEmpty() ? "" : Output.Markup.note(footnote).toHtml()));
    }

    @Override
    public String toString() {
        TextTable text = new TextTable(this::holdsFigures).addRow(headings);
        rows.forEach(text::addRow);
        return text + (footnote.isEmpty() ? "" : "\n" + footnote);
    }

    private Grid outOf(long all) {
        return all == rows.size()
                ? this
                : withFootnote(String.format(Locale.ROOT, "The first %d of %,d rows.", rows.size(), all));
    }

    private String htmlRow(String tag, List<? extends @Nullable Object> values) {
        return IntStream.range(0, values.size())
                .mapToObj(column -> "<%s style=\"text-align:%s;white-space:pre-wrap\">%s</%s>"
                        .formatted(
                                tag,
                                holdsFigures(column) ? "right" : "left",
                                PrintableText.asHtml(textOf(values.get(column))),
                                tag))
                .collect(Collectors.joining("", "<tr>", "</tr>"));
    }

    private boolean holdsFigures(int column) {
        return rows.stream()
                .map(row -> row.get(column))
                .anyMatch(value -> value instanceof Number || value instanceof Figure);
    }

    private static String textOf(@Nullable Object value) {
        return value == null ? "NULL" : ValueText.of(value);
    }
}

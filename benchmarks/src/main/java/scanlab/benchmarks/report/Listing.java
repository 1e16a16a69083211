package scanlab.benchmarks.report;

import java.util.List;
import scanlab.engine.text.TextTable;

/** A table, ready for a page, for Markdown or for a terminal. */
record Listing(List<String> titles, List<List<Cell>> rows) {
    /** A column with any figure in it stands to the right, and sorts by value. */
    boolean hasFigures(int column) {
        return rows.stream().anyMatch(row -> row.get(column).value() != null);
    }

    /** For a terminal: a line of titles, and a line for each row. */
    List<String> lines() {
        TextTable text = new TextTable(this::hasFigures).addRow(titles);
        rows.forEach(row -> text.addRow(row.stream().map(Cell::text).toList()));
        return text.lines();
    }
}

package scanlab.benchmarks.report;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import scanlab.engine.api.PrintableText;

/** A table, ready for a page, for Markdown or for a terminal. */
record Listing(List<String> titles, List<List<Cell>> rows) {
    /** A column with any figure in it stands to the right, and sorts by value. */
    boolean hasFigures(int column) {
        return rows.stream().anyMatch(row -> row.get(column).value() != null);
    }

    /** The titles and then each row, every cell padded to the width of its column. */
    List<List<String>> padded(UnaryOperator<String> escape) {
        List<List<String>> lines = Stream.concat(
                        Stream.of(titles.stream()),
                        rows.stream().map(row -> row.stream().map(Cell::text)))
                .map(line -> line.map(escape).collect(Collectors.toList()))
                .toList();
        for (int index = 0; index < titles.size(); index++) {
            int column = index;
            int width = lines.stream()
                    .mapToInt(line -> PrintableText.width(line.get(column)))
                    .max()
                    .orElse(0);
            boolean toTheRight = hasFigures(column);
            for (List<String> line : lines) {
                String padding = " ".repeat(width - PrintableText.width(line.get(column)));
                line.set(column, toTheRight ? padding + line.get(column) : line.get(column) + padding);
            }
        }
        return lines;
    }

    /** For a terminal: a line of titles, and a line for each row. */
    List<String> lines() {
        return padded(PrintableText::escape).stream()
                .map(line -> String.join("  ", line).stripTrailing())
                .toList();
    }
}

package scanlab.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import scanlab.engine.api.PrintableText;

/** Lays cells out in aligned columns. A heading that starts with {@code >} puts its column to the right. */
final class Grid {
    private final List<Boolean> toTheRight;
    private final List<List<String>> lines = new ArrayList<>();

    Grid(String... headings) {
        toTheRight = Stream.of(headings).map(heading -> heading.startsWith(">")).toList();
        lines.add(Stream.of(headings).map(heading -> heading.replace(">", "")).toList());
    }

    /** A {@code Long} gets thousands marks. */
    void add(Object... cells) {
        lines.add(Stream.of(cells)
                .map(cell -> cell instanceof Long count
                        ? String.format(Locale.ROOT, "%,d", count)
                        : PrintableText.escape(cell.toString()))
                .toList());
    }

    @Override
    public String toString() {
        int[] widths = new int[toTheRight.size()];
        lines.forEach(line ->
                Arrays.setAll(widths, column -> Math.max(widths[column], PrintableText.width(line.get(column)))));
        return lines.stream().map(line -> layOut(line, widths)).collect(Collectors.joining("\n"));
    }

    private String layOut(List<String> line, int[] widths) {
        StringJoiner cells = new StringJoiner("  ");
        for (int column = 0; column < widths.length; column++) {
            String padding = " ".repeat(widths[column] - PrintableText.width(line.get(column)));
            cells.add(toTheRight.get(column) ? padding + line.get(column) : line.get(column) + padding);
        }
        return cells.toString().stripTrailing();
    }
}

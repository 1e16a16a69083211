package scanlab.benchmarks.results;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The layout of {@code memory.csv}: a line for each column of each case that weighed its table. */
final class MemoryCsv {
    private static final List<String> HEADER =
            List.of("experiment,question,contender,input,variant,rows,column,shallow_bytes,deep_bytes".split(","));
    private static final List<String> NUMBERS = List.of("rows", "shallow_bytes", "deep_bytes");

    private MemoryCsv() {}

    static String format(List<ResultRow> rows) throws IOException {
        return SavedCsv.format(
                HEADER, rows.stream().flatMap(row -> row.columns().stream().map(size -> valuesOf(row, size))));
    }

    /** The rows, each with the columns that the file gives for its case. */
    static List<ResultRow> join(List<ResultRow> rows, Path file) throws IOException {
        Map<CaseId, List<ColumnSize>> sizes =
                SavedCsv.read(file, HEADER, NUMBERS, line -> Map.entry(ResultsCsv.idOf(line), sizeOf(line))).stream()
                        .collect(Collectors.groupingBy(
                                Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
        return rows.stream()
                .map(row -> row.withColumns(sizes.getOrDefault(row.id(), List.of())))
                .toList();
    }

    private static List<Object> valuesOf(ResultRow row, ColumnSize size) {
        CaseId id = row.id();
        return List.of(
                id.experiment(),
                id.question(),
                id.contender(),
                id.input(),
                id.variant(),
                row.rows(),
                size.column(),
                size.shallowBytes(),
                size.deepBytes());
    }

    private static ColumnSize sizeOf(SavedCsv.Line line) {
        return new ColumnSize(line.text("column"), line.whole("shallow_bytes"), line.whole("deep_bytes"));
    }
}

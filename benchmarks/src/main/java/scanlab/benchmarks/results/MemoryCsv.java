package scanlab.benchmarks.results;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The layout of {@code memory.csv}: a line for each column of each case that weighed its table. */
final class MemoryCsv {
    private static final String HEADER =
            "experiment,question,contender,input,variant,rows,column,shallow_bytes,deep_bytes";

    private MemoryCsv() {}

    static String format(List<ResultRow> rows) throws IOException {
        return ResultsCsv.format(
                HEADER, rows.stream().flatMap(row -> row.columns().stream().map(size -> valuesOf(row, size))));
    }

    /** The rows, each with the columns that the file gives for its case. */
    static List<ResultRow> join(List<ResultRow> rows, Path file) throws IOException {
        Map<CaseId, List<ColumnSize>> sizes =
                ResultsCsv.read(file, line -> Map.entry(ResultsCsv.idOf(line), sizeOf(line))).stream()
                        .collect(Collectors.groupingBy(
                                Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
        return rows.stream()
                .map(row -> row.withColumns(sizes.getOrDefault(row.id(), List.of())))
                .toList();
    }

    private static Stream<@Nullable Object> valuesOf(ResultRow row, ColumnSize size) {
        CaseId id = row.id();
        return Stream.<@Nullable Object>of(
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

    private static ColumnSize sizeOf(NamedCsvRecord line) {
        return new ColumnSize(
                ResultsCsv.text(line, "column"),
                new BigDecimal(line.getField("shallow_bytes")).longValue(),
                new BigDecimal(line.getField("deep_bytes")).longValue());
    }
}

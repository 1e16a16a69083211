package scanlab.benchmarks.results;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.error.ScanlabException;

/** The layout of {@code results.csv}. */
final class ResultsCsv {
    private static final String HEADER = "experiment,question,contender,input,variant,rows,threads,status,median_ms,"
            + "low_ms,high_ms,samples,setup_ms,allocated_bytes,peak_heap_bytes,peak_rss_bytes,file_bytes,bytes_read,detail";

    private static final MathContext TIME_DIGITS = new MathContext(6);

    private ResultsCsv() {}

    static String format(List<ResultRow> rows) throws IOException {
        return format(HEADER, rows.stream().map(ResultsCsv::valuesOf));
    }

    static String format(String header, Stream<Stream<@Nullable Object>> lines) throws IOException {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
            csv.writeRecord(header.split(","));
            lines.forEach(line -> csv.writeRecord(line.map(ResultsCsv::cell).toList()));
        }
        return text.toString();
    }

    static List<ResultRow> read(Path file) throws IOException {
        return read(file, ResultsCsv::parse);
    }

    static <T> List<T> read(Path file, Function<NamedCsvRecord, T> parser) throws IOException {
        try (CsvReader<NamedCsvRecord> csv =
                CsvReader.builder().detectBomHeader(true).ofNamedCsvRecord(file)) {
            return csv.stream().map(line -> parse(line, file, parser)).toList();
        } catch (CsvParseException e) {
            throw new ScanlabException(file + " is damaged: " + e.getMessage(), e);
        }
    }

    static CaseId idOf(NamedCsvRecord line) {
        return new CaseId(
                text(line, "experiment"),
                text(line, "question"),
                text(line, "contender"),
                text(line, "input"),
                text(line, "variant"));
    }

    private static Stream<@Nullable Object> valuesOf(ResultRow row) {
        CaseId id = row.id();
        Timing timing = row.timing();
        Costs costs = row.costs();
        List<@Nullable Object> values = new ArrayList<>();
        Collections.addAll(values, id.experiment(), id.question(), id.contender(), id.input(), id.variant());
        Collections.addAll(values, row.rows(), row.threads(), row.status());
        values.addAll(
                timing == null
                        ? Collections.nCopies(4, null)
                        : List.of(timing.medianMs(), timing.lowMs(), timing.highMs(), timing.samples()));
        Collections.addAll(
                values, costs.setupMs(), costs.allocatedBytes(), costs.peakHeapBytes(), costs.peakRssBytes());
        Collections.addAll(values, row.fileBytes(), costs.bytesRead(), row.detail());
        return values.stream();
    }

    private static String cell(@Nullable Object value) {
        if (value instanceof Double milliseconds) {
            return new BigDecimal(milliseconds, TIME_DIGITS)
                    .stripTrailingZeros()
                    .toPlainString();
        }
        return SpreadsheetText.guard(Objects.toString(value, ""));
    }

    private static <T> T parse(NamedCsvRecord line, Path file, Function<NamedCsvRecord, T> parser) {
        try {
            return parser.apply(line);
        } catch (IllegalArgumentException | NoSuchElementException e) {
            throw new ScanlabException(
                    file + ", line " + line.getStartingLineNumber() + ", is not a row of results: " + e.getMessage(),
                    e);
        }
    }

    private static ResultRow parse(NamedCsvRecord line) {
        Status status = Status.parse(line.getField("status"));
        Timing timing = status != Status.OK
                ? null
                : new Timing(
                        Double.parseDouble(line.getField("median_ms")),
                        Double.parseDouble(line.getField("low_ms")),
                        Double.parseDouble(line.getField("high_ms")),
                        Integer.parseInt(line.getField("samples")));
        String setup = line.getField("setup_ms");
        return new ResultRow(
                idOf(line),
                Long.parseLong(line.getField("rows")),
                Integer.parseInt(line.getField("threads")),
                status,
                timing,
                new Costs(
                        setup.isEmpty() ? null : Double.valueOf(setup),
                        bytes(line, "allocated_bytes"),
                        bytes(line, "peak_heap_bytes"),
                        bytes(line, "peak_rss_bytes"),
                        bytes(line, "bytes_read")),
                bytes(line, "file_bytes"),
                text(line, "detail"));
    }

    static String text(NamedCsvRecord line, String column) {
        return line.getField(column).replaceFirst("^'", "");
    }

    /** A spreadsheet may have saved a large count as 1.2E+10. */
    private static @Nullable Long bytes(NamedCsvRecord line, String column) {
        String cell = line.getField(column);
        return cell.isEmpty() ? null : new BigDecimal(cell).longValue();
    }
}

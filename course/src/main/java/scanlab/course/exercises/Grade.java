package scanlab.course.exercises;

import com.fasterxml.jackson.databind.ObjectMapper;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import scanlab.benchmarks.results.SpreadsheetText;
import scanlab.engine.text.PrintableText;

/**
 * One line of a grade sheet.
 *
 * @param submission the folder as the instructor named it
 */
public record Grade(String exercise, boolean passed, String detail, String submission, long seed) {
    public static String toJson(List<Grade> grades) throws IOException {
        return new ObjectMapper()
                        .writerWithDefaultPrettyPrinter()
                        .writeValueAsString(grades)
                        .replace("\r\n", "\n") + "\n";
    }

    /** A line for each grade. Students choose their folders' names and their exceptions' words, so both are guarded. */
    public static String toCsv(List<Grade> grades) throws IOException {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
            csv.writeRecord("exercise", "passed", "detail", "submission", "seed");
            for (Grade grade : grades) {
                csv.writeRecord(
                        grade.exercise,
                        Boolean.toString(grade.passed),
                        cell(grade.detail),
                        cell(grade.submission),
                        Long.toString(grade.seed));
            }
        }
        return text.toString();
    }

    /** Where a spreadsheet splits at semicolons, what follows one starts a cell, so each part is guarded. */
    private static String cell(String text) {
        return Stream.of(PrintableText.escape(text.replaceAll("\\s*\\R\\s*", " "))
                        .split(";", -1))
                .map(SpreadsheetText::guard)
                .collect(Collectors.joining(";"));
    }
}

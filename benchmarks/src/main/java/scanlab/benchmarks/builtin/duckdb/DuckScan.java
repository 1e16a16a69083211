package scanlab.benchmarks.builtin.duckdb;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import scanlab.benchmarks.builtin.sql.PlanSql;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Schema;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.expr.SqlText;
import scanlab.engine.format.FileSource;
import scanlab.engine.format.Quoting;
import scanlab.engine.format.TextFiles;
import scanlab.engine.format.csv.CsvDescription;
import scanlab.engine.format.csv.CsvLayout;
import scanlab.engine.format.csv.CsvSource;
import scanlab.engine.format.csv.Quirk;
import scanlab.engine.format.infer.Notation;

/** How DuckDB is told to read a file. Of a text file it is given the form and the types, and infers nothing. */
public final class DuckScan {
    private DuckScan() {}

    /** Writers leave NaN out of a column's bounds, and DuckDB trusts those unless it is told this. */
    static String ofParquet(Path file) {
        return "read_parquet(" + source(file) + ", can_have_nan = true)";
    }

    /** The SELECT of some columns of a CSV or JSON file. They are named by their position in it. */
    static String ofText(FileSource file, List<Integer> columns) {
        Schema schema = file.schema();
        List<Integer> typed = new ArrayList<>(columns);
        StringJoiner select = new StringJoiner(", ").setEmptyValue("NULL AS nothing");
        boolean hasText =
                columns.stream().anyMatch(column -> schema.field(column).type().equals(DataType.TEXT));
        for (Integer column : columns) {
            String name = PlanSql.columnName(column);
            List<String> nullWords = file instanceof CsvSource csv
                            && csv.description()
                                    .columns()
                                    .get(column)
                                    .notation()
                                    .equals(Notation.PLAIN)
                    ? csv.description().columns().get(column).nullWords()
                    : List.of();
            if (hasText && !nullWords.isEmpty()) {
                // DuckDB's null words hold for every column, and in text NA is Namibia. So this one is read as text.
                typed.remove(column);
                select.add("CAST(CASE WHEN %1$s NOT IN %2$s THEN %1$s END AS %3$s) AS %1$s"
                        .formatted(
                                name,
                                listOf(nullWords.stream()),
                                schema.field(column).type()));
            } else {
                select.add(name);
            }
        }
        String options = file instanceof CsvSource csv
                ? csvOptions(csv.description(), typed)
                : ", columns = "
                        + declared(schema, typed, column -> schema.field(column).name(), schema.size());
        String reader = (file instanceof CsvSource ? "read_csv(" : "read_json(") + source(file.path())
                + ", compression = " + compression(file.path()) + options + ")";
        String names =
                IntStream.range(0, schema.size()).mapToObj(PlanSql::columnName).collect(Collectors.joining(", "));
        boolean endsEarly =
                file instanceof CsvSource csv && csv.description().layout().linesBelow() > 0;
        return "SELECT " + select + " FROM " + reader + " AS file(" + names + ")"
                + (endsEarly ? " LIMIT " + ((CsvSource) file).description().rows() : "");
    }

    /** DuckDB takes every path for a pattern, so that f[1].csv would read f1.csv. In brackets a character means itself. */
    static String patternOf(Path file) {
        String absolute = file.toAbsolutePath().toString();
        String escaped = absolute.replaceAll("[\\[*?]", "[$0]");
        if (!escaped.equals(absolute) && File.separatorChar == '/' && absolute.contains("\\")) {
            throw new UnsupportedException("DuckDB cannot name a file whose path has a backslash and also [, * or ?.");
        }
        return escaped;
    }

    /** A reader's first arguments. With partitions on, a folder called district=Dhaka would overwrite the column of that name. */
    public static String source(Path file) {
        return SqlText.quotedText(patternOf(file)) + ", hive_partitioning = false";
    }

    private static String csvOptions(CsvDescription csv, List<Integer> columns) {
        CsvLayout layout = csv.layout();
        if (csv.quirks().contains(Quirk.REPEATED_HEADER)
                || !layout.skippedRows().isEmpty()) {
            throw new UnsupportedException(
                    "DuckDB cannot leave out repeated headers or subtotals in the middle of a file.");
        }
        Map<String, Object> options = new LinkedHashMap<>();
        options.put("auto_detect", false);
        options.put("columns", declared(csv.schema(), columns, PlanSql::columnName, layout.fieldsPerRow()));
        options.put("header", layout.hasHeader());
        options.put("skip", layout.linesAbove());
        options.put("delim", SqlText.quotedText(String.valueOf(layout.separator())));
        options.put("quote", layout.quoting() == Quoting.NONE ? "''" : "'\"'");
        options.put(
                "escape",
                switch (layout.quoting()) {
                    case DOUBLED -> "'\"'";
                    case BACKSLASH -> "'\\'";
                    case NONE -> "''";
                });
        options.put("encoding", SqlText.quotedText(encoding(layout.charset())));
        options.put("allow_quoted_nulls", layout.allQuoted());
        Stream<String> columnsWords =
                columns.stream().flatMap(column -> csv.columns().get(column).nullWords().stream());
        options.put(
                "nullstr",
                listOf(Stream.concat(Stream.of(""), Stream.concat(layout.nullWords().stream(), columnsWords))));
        options.put("null_padding", layout.optionalFields() > 0);
        options.put("strict_mode", csv.quirks().isEmpty());
        for (int column : columns) {
            Notation notation = csv.columns().get(column).notation();
            if (notation.decimal() != '.') {
                options.put("decimal_separator", SqlText.quotedText(String.valueOf(notation.decimal())));
            }
            if (notation.thousands() != null) {
                options.put("thousands", SqlText.quotedText(String.valueOf(notation.thousands())));
            }
            if (!notation.datePattern().equals(Notation.ISO_DATE)) {
                options.put("dateformat", SqlText.quotedText(strftime(notation.datePattern())));
            }
        }
        return options.entrySet().stream()
                .map(option -> ", " + option.getKey() + " = " + option.getValue())
                .collect(Collectors.joining());
    }

    private static List<String> listOf(Stream<String> texts) {
        return texts.distinct().map(SqlText::quotedText).toList();
    }

    private static String compression(Path file) {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(".zst")) {
            return "'zstd'";
        }
        if (TextFiles.isCompressed(file) && !TextFiles.isGzip(file)) {
            throw new UnsupportedException("DuckDB does not read a file inside a zip.");
        }
        return TextFiles.isGzip(file) ? "'gzip'" : "'none'";
    }

    /** A column that is not needed is declared as text, so that nothing in it can fail to convert. */
    private static String declared(Schema schema, List<Integer> needed, IntFunction<String> nameOf, int count) {
        Set<Integer> typed = new HashSet<>(needed);
        return IntStream.range(0, count)
                .mapToObj(column -> SqlText.quotedText(nameOf.apply(column)) + ": '"
                        + (typed.contains(column) ? schema.field(column).type() : DataType.TEXT) + "'")
                .collect(Collectors.joining(", ", "{", "}"));
    }

    /** Any other encoding would need an extension from the network. */
    private static String encoding(String charset) {
        return switch (charset) {
            case "UTF-8", "US-ASCII" -> "utf-8";
            case "UTF-16", "UTF-16LE" -> "utf-16";
            case "ISO-8859-1" -> "latin-1";
            default -> throw new UnsupportedException("DuckDB does not read the encoding " + charset + ".");
        };
    }

    private static String strftime(String javaPattern) {
        Map<String, String> codes = Map.of(
                "uuuu", "%Y", "uu", "%y", "MMMM", "%B", "MMM", "%b", "MM", "%m", "M", "%m", "dd", "%d", "d", "%d");
        return Pattern.compile("u+|M+|d+")
                .matcher(javaPattern)
                .replaceAll(part -> codes.getOrDefault(part.group(), part.group()));
    }
}

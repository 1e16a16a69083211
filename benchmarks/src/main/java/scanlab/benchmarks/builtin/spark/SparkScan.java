package scanlab.benchmarks.builtin.spark;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import scanlab.benchmarks.builtin.sql.PlanSql;
import scanlab.engine.column.DataType;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.FileSource;
import scanlab.engine.format.csv.CsvDescription;
import scanlab.engine.format.csv.CsvLayout;
import scanlab.engine.format.csv.CsvSource;
import scanlab.engine.format.csv.Quirk;
import scanlab.engine.format.infer.Notation;

/**
 * How Spark reads some columns of a file. It is told the file's form and types, and infers nothing.
 *
 * @param multiLine whether a quoted CSV field may hold a line break. Spark cannot split such a file among tasks.
 */
record SparkScan(FileSource file, List<Integer> columns, boolean multiLine) {

    static void requireReadable(FileSource file) {
        if (file.format() != FileFormat.CSV && file.format() != FileFormat.PARQUET) {
            throw new UnsupportedException("spark reads CSV and Parquet. Use scanlab convert first.");
        }
        String name = file.path().getFileName().toString();
        if (name.startsWith("_") || name.startsWith(".") || name.contains(":")) {
            throw new UnsupportedException(
                    "Spark does not read a file whose name starts with _ or . or has a colon. Rename it.");
        }
    }

    /** The columns, named by their position in the file. */
    String select() {
        StringJoiner select = new StringJoiner(", ").setEmptyValue("NULL AS nothing");
        columns.forEach(column -> select.add(nameInFile(column) + " AS " + PlanSql.columnName(column)));
        return "SELECT " + select + " FROM file";
    }

    /** The words that the driver's {@code Request} is made from. */
    String[] request(String sql, boolean streams) {
        List<String> words = new ArrayList<>(List.of(
                sql,
                Boolean.toString(streams),
                file.format().extension(),
                file.path().toAbsolutePath().toString(),
                declared()));
        // Without these, f[1].csv would read f1.csv, and a folder called c0=1 would overwrite that column.
        words.addAll(List.of("__globPaths__", "false", "recursiveFileLookup", "true"));
        if (file instanceof CsvSource csv) {
            csvOptions(csv.description()).forEach((name, value) -> words.addAll(List.of(name, value.toString())));
        } else if (columns.stream().anyMatch(this::canHaveNan)) {
            // Writers leave NaN out of a column's bounds, and Spark would skip the rows that have it.
            words.addAll(List.of("parquet.filter.stats.enabled", "false"));
            words.addAll(List.of("parquet.filter.columnindex.enabled", "false"));
        }
        return words.toArray(String[]::new);
    }

    private boolean canHaveNan(int column) {
        return file.schema().field(column).type().isFloatingPoint();
    }

    /** A CSV's columns go by position, so all are declared, and those not needed as text, which cannot fail to convert. */
    private String declared() {
        Set<Integer> needed = new HashSet<>(columns);
        Stream<Integer> declared = file instanceof CsvSource csv
                ? IntStream.range(0, csv.description().layout().fieldsPerRow()).boxed()
                : columns.stream();
        return declared.map(column -> nameInFile(column) + " "
                        + SparkDialect.typeName(
                                needed.contains(column)
                                        ? file.schema().field(column).type()
                                        : DataType.TEXT))
                .collect(Collectors.joining(", "));
    }

    private String nameInFile(int column) {
        return file instanceof CsvSource
                ? PlanSql.columnName(column)
                : "`" + file.schema().field(column).name().replace("`", "``") + "`";
    }

    private Map<String, Object> csvOptions(CsvDescription csv) {
        CsvLayout layout = csv.layout();
        boolean hasSpaces = csv.quirks().contains(Quirk.SPACES);
        Map<String, Object> options = new LinkedHashMap<>();
        // By default a row that Spark cannot parse becomes nulls.
        options.put("mode", "FAILFAST");
        options.put("header", layout.hasHeader());
        options.put("sep", layout.separator());
        options.put("escape", '"');
        options.put("encoding", layout.charset());
        options.put("multiLine", multiLine);
        options.put("ignoreLeadingWhiteSpace", hasSpaces);
        options.put("ignoreTrailingWhiteSpace", hasSpaces);
        layout.nullWords().stream().findFirst().ifPresent(word -> options.put("nullValue", word));
        columns.stream()
                .map(column -> csv.columns().get(column).notation().datePattern())
                .filter(pattern -> !pattern.equals(Notation.ISO_DATE))
                .forEach(pattern -> options.put("dateFormat", pattern.replace('u', 'y')));
        return options;
    }
}

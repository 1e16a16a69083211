package scanlab.engine.tools.inspect;

import static scanlab.engine.machine.DiskSpace.describe;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import scanlab.engine.format.FileSource;
import scanlab.engine.format.csv.CsvDescription;
import scanlab.engine.format.csv.CsvLayout;
import scanlab.engine.format.csv.CsvSource;
import scanlab.engine.format.files.FolderSource;
import scanlab.engine.format.infer.Notation;
import scanlab.engine.format.infer.TextColumnType;
import scanlab.engine.format.json.JsonDescription;
import scanlab.engine.format.json.JsonSource;
import scanlab.engine.format.json.KeyColumn;
import scanlab.engine.format.parquet.ParquetLayout;
import scanlab.engine.format.parquet.ParquetSource;

/** Words for how a file is written: all that was inferred about it before any question. */
public final class WrittenForm {
    private WrittenForm() {}

    /** A few phrases, such as {@code UTF-8} and {@code separator ";"}. */
    public static List<String> of(FileSource inferred) {
        if (inferred instanceof FolderSource) {
            List<FileSource> files = inferred.files();
            return Stream.concat(
                            Stream.of(String.format(Locale.ROOT, "the first of %,d files", files.size())),
                            of(files.get(0)).stream())
                    .toList();
        }
        if (inferred instanceof CsvSource csv) {
            return ofCsv(csv.description());
        }
        return inferred instanceof JsonSource json
                ? ofJson(json.description())
                : ofParquet(((ParquetSource) inferred).layout());
    }

    private static List<String> ofCsv(CsvDescription description) {
        CsvLayout layout = description.layout();
        List<String> phrases = new ArrayList<>(List.of(
                layout.gzip() ? "gzipped CSV" : "CSV",
                layout.charset(),
                "separator " + (layout.separator() == '\t' ? "tab" : "\"" + layout.separator() + "\""),
                layout.lineEnd() + " line ends",
                layout.hasHeader() ? "header on line " + (layout.linesAbove() + 1) : "no header"));
        if (layout.linesBelow() > 0) {
            phrases.add("lines below the data: " + layout.linesBelow());
        }
        if (layout.trailingSeparators() > 0) {
            phrases.add("a trailing separator");
        }
        if (layout.allQuoted()) {
            phrases.add("every field quoted");
        }
        description
                .quirks()
                .forEach(quirk ->
                        phrases.add(quirk.name().toLowerCase(Locale.ROOT).replace('_', ' ')));
        phrases.addAll(ofValues(description.columns(), layout.nullWords()));
        return phrases;
    }

    private static List<String> ofJson(JsonDescription description) {
        List<String> phrases =
                new ArrayList<>(List.of(description.isArray() ? "a JSON array" : "JSON Lines", description.charset()));
        phrases.addAll(ofValues(description.keys().stream().map(KeyColumn::type).toList(), description.nullWords()));
        return phrases;
    }

    private static List<String> ofValues(List<TextColumnType> columns, List<String> nullWords) {
        Set<String> phrases = new LinkedHashSet<>();
        for (TextColumnType column : columns) {
            Notation notation = column.field().problem() == null ? column.notation() : Notation.PLAIN;
            if (notation.decimal() == ',') {
                phrases.add("decimal commas");
            }
            if (notation.thousands() != null) {
                phrases.add("thousands mark \"" + notation.thousands() + "\"");
            }
            if (notation.currency() != null) {
                phrases.add("currency \"" + notation.currency() + "\"");
            }
            if (notation.accounting()) {
                phrases.add("an accountant's minus");
            }
            if (!notation.datePattern().equals(Notation.ISO_DATE)) {
                phrases.add("dates as " + notation.datePattern().replace('u', 'y'));
            }
        }
        nullWords.forEach(word -> phrases.add("\"" + word + "\" for null"));
        return List.copyOf(phrases);
    }

    private static List<String> ofParquet(ParquetLayout layout) {
        var sizes = layout.rowGroups().stream()
                .mapToLong(ParquetLayout.RowGroup::rows)
                .summaryStatistics();
        String groups = sizes.getCount() == 0
                ? "no row groups"
                : sizes.getCount() == 1
                        ? "one row group"
                        : String.format(
                                Locale.ROOT,
                                "%,d row groups of %,d to %,d rows",
                                sizes.getCount(),
                                sizes.getMin(),
                                sizes.getMax());
        String writer = layout.createdBy().isEmpty() ? "an unnamed writer" : layout.createdBy();
        return List.of("Parquet", groups, "a footer of " + describe(layout.footerBytes()), "by " + writer);
    }
}

package scanlab.engine.tools.verify;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import scanlab.engine.api.Settings;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.FileFormat;
import scanlab.engine.format.FileSource;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.files.FileSources;
import scanlab.engine.format.parquet.ParquetSource;
import scanlab.engine.source.Source;
import scanlab.engine.tools.ColumnChoice;
import scanlab.engine.tools.InferredFiles;
import scanlab.engine.tools.ToolListener;

/**
 * Compares two files' row counts, columns, nulls, exact sums and digests. Columns are matched by name. Two
 * Parquet files declare their types, so those are compared too.
 */
public final class Verifier {
    /** A file, and what the user says about it. */
    public record Side(Path path, ReadOptions options) {}

    private final ColumnChoice choice;
    private final Settings settings;
    private final ToolListener progress;
    private final boolean valuesOnly;

    /** A verifier of these columns only. */
    public Verifier(ColumnChoice choice, Settings settings, ToolListener progress) {
        this(choice, settings, progress, false);
    }

    private Verifier(ColumnChoice choice, Settings settings, ToolListener progress, boolean valuesOnly) {
        this.valuesOnly = valuesOnly;
        this.choice = choice;
        this.settings = settings;
        this.progress = progress;
    }

    /** A verifier that lets two Parquet files hold equal values in different types. 90 s is still not 90 ms. */
    public Verifier ofValuesOnly() {
        return new Verifier(choice, settings, progress, true);
    }

    /** Compares all columns, with the default ways of reading. */
    public static Verdict verify(Path first, Path second) {
        return new Verifier(ColumnChoice.ALL, Settings.defaults(), ToolListener.NONE)
                .verify(new Side(first, ReadOptions.DEFAULT), new Side(second, ReadOptions.DEFAULT));
    }

    /** Compares two files, each read in its own way. */
    public Verdict verify(Side firstSide, Side secondSide) {
        // Characters can be compared only if neither reader drops any.
        boolean allText = firstSide.options().allText() || secondSide.options().allText();
        ReadOptions firstOptions = firstSide.options().withAllText(allText);
        ReadOptions secondOptions = secondSide.options().withAllText(allText);
        FileSource firstAsIs = open(firstSide.path(), firstOptions);
        FileSource secondAsIs = open(secondSide.path(), secondOptions);
        if (hasLostRows(firstAsIs, firstOptions, secondAsIs)) {
            return verify(
                    new Side(firstAsIs.path(), firstOptions.withSkipBelow(0)),
                    new Side(secondAsIs.path(), secondOptions));
        }
        if (hasLostRows(secondAsIs, secondOptions, firstAsIs)) {
            return verify(
                    new Side(firstAsIs.path(), firstOptions),
                    new Side(secondAsIs.path(), secondOptions.withSkipBelow(0)));
        }
        FileSource first = withTypesOfOther(firstAsIs, firstOptions, secondAsIs);
        FileSource second = withTypesOfOther(secondAsIs, secondOptions, firstAsIs);

        List<String> differences = new ArrayList<>();
        List<String> shared = sharedColumns(first, second, differences);
        long rows = InferredFiles.rowsOf(first);
        long otherRows = InferredFiles.rowsOf(second);
        if (rows != otherRows) {
            differences.add(String.format(
                    Locale.ROOT, "%s has %,d rows, and %s has %,d.", first.path(), rows, second.path(), otherRows));
        }
        ParquetComparison parquet = first instanceof ParquetSource one && second instanceof ParquetSource other
                ? new ParquetComparison(one, other, settings, valuesOnly)
                : null;
        List<String> byValue = parquet == null ? shared : parquet.compareTypes(shared, differences);
        for (String name : byValue) {
            ColumnChoice.requireReadable(first.schema().field(name));
            ColumnChoice.requireReadable(second.schema().field(name));
        }
        List<ColumnSummary> ours = summarize(first, second, byValue);
        List<ColumnSummary> theirs = summarize(second, first, byValue);
        differences.addAll(explain(first, second, ours, theirs));
        if (parquet != null) {
            Set<String> notYetFound = new LinkedHashSet<>(shared);
            IntStream.range(0, ours.size())
                    .filter(column ->
                            ours.get(column).digest() != theirs.get(column).digest())
                    .forEach(column -> notYetFound.remove(byValue.get(column)));
            differences.addAll(parquet.compareAsStored(notYetFound));
        }
        return new Verdict(rows, ours, differences);
    }

    private FileSource open(Path path, ReadOptions options) {
        return FileSources.open(path, options.withKeepAllDigits(true))
                .withSettledTypes(settings.execution().threads());
    }

    /** Whether rows of a CSV file were taken for totals or headers, though the other file has just that many more as data. */
    private boolean hasLostRows(FileSource file, ReadOptions options, FileSource other) {
        long wanted = InferredFiles.rowsOf(other);
        if (file.format() != FileFormat.CSV || options.skipBelow() != null || InferredFiles.rowsOf(file) >= wanted) {
            return false;
        }
        try {
            return InferredFiles.rowsOf(open(file.path(), options.withSkipBelow(0))) == wanted;
        } catch (ScanlabException notData) {
            return false;
        }
    }

    /** CSV has no types, and JSON few, so some of a file's columns are read with the types that the other file has. */
    private FileSource withTypesOfOther(FileSource file, ReadOptions options, FileSource other) {
        Schema declared = Objects.requireNonNullElse(options.schema(), Schema.of());
        Map<String, DataType> typesInOther = other.schema().fields().stream()
                .filter(field -> field.problem() == null)
                .collect(Collectors.toMap(Field::name, Field::type, (first, repeated) -> first));
        List<Field> borrowed = new ArrayList<>();
        for (Field field : file.schema().fields()) {
            DataType type = typesInOther.get(field.name());
            if (type != null
                    && borrows(field, type)
                    && declared.find(field.name()).isEmpty()) {
                borrowed.add(new Field(field.name(), type.isTextOrBytes() ? DataType.TEXT : type));
            }
        }
        if (borrowed.isEmpty() || file.format() == FileFormat.PARQUET) {
            return file;
        }
        borrowed.addAll(0, declared.fields());
        return open(file.path(), options.withSchema(new Schema(borrowed)));
    }

    /**
     * Against text, what only looks like numbers or dates is text too, so that every character counts. A column with no
     * values takes any type, which tells whether its {@code ""} is empty text or null.
     */
    private static boolean borrows(Field field, DataType other) {
        return other.isTextOrBytes()
                ? !field.type().isTextOrBytes() || field.problem() != null
                : field.content() == Field.Content.NO_VALUES;
    }

    private List<String> sharedColumns(FileSource first, FileSource second, List<String> differences) {
        Set<String> inFirst = new LinkedHashSet<>(first.schema().names());
        Set<String> inSecond = new LinkedHashSet<>(second.schema().names());
        Schema either = new Schema(Stream.concat(
                        first.schema().fields().stream(),
                        second.schema().fields().stream().filter(field -> !inFirst.contains(field.name())))
                .toList());
        List<String> shared = new ArrayList<>();
        for (String name : choice.from(either)) {
            if (inFirst.contains(name) && inSecond.contains(name)) {
                shared.add(name);
            } else {
                differences.add("Only " + (inFirst.contains(name) ? first : second).path() + " has the column \"" + name
                        + "\".");
            }
        }
        return shared;
    }

    private List<ColumnSummary> summarize(FileSource file, FileSource other, List<String> columns) {
        if (columns.isEmpty()) {
            return List.of();
        }
        Summarizer summary =
                new Summarizer(file.schema().select(columns), other.schema().select(columns));
        progress.begin("reading", InferredFiles.rowsOf(file));
        InferredFiles.select(InferredFiles.scan(file, settings), columns).stream(
                        summary.andThen(segment -> progress.advance(segment.rows())))
                .notes()
                .forEach(note -> progress.note(file.path() + ": " + note));

        return summary.columns();
    }

    /** A sentence for each column whose summaries differ, with the first row that does. */
    public static List<String> explain(
            Source first, Source second, List<ColumnSummary> ours, List<ColumnSummary> theirs) {
        Map<String, List<String>> differing = new LinkedHashMap<>();
        for (int column = 0; column < ours.size(); column++) {
            List<String> figures = ours.get(column).differencesFrom(theirs.get(column));
            if (!figures.isEmpty()) {
                differing.put(ours.get(column).field().name(), figures);
            }
        }
        if (differing.isEmpty()) {
            return List.of();
        }
        List<String> sentences = new ArrayList<>();
        // A column that differs only because one file goes on longer has no such row, and the row counts tell of it.
        FirstDifferences.find(first, second, List.copyOf(differing.keySet()))
                .forEach((name, at) ->
                        sentences.add("The column \"" + name + "\" first differs in row " + at.row() + ": "
                                + at.first() + " against " + at.second() + " ("
                                + String.join("; ", requireNonNull(differing.get(name))) + ")."));
        return sentences;
    }
}

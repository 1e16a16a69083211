package scanlab.engine.tools.verify;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import scanlab.engine.api.Settings;
import scanlab.engine.column.Schema;
import scanlab.engine.format.parquet.DeclaredType;
import scanlab.engine.format.parquet.ParquetSource;
import scanlab.engine.format.parquet.StoredTable;
import scanlab.engine.source.Source;
import scanlab.engine.tools.ColumnChoice;
import scanlab.engine.tools.InferredFiles;

/**
 * What two Parquet files can differ in besides the engine's values: their types, their lists and maps, columns of a type that
 * the engine lacks, and a null struct against a struct of nulls.
 */
final class ParquetComparison {
    private final ParquetSource first;
    private final ParquetSource second;
    private final Settings settings;
    private final boolean valuesOnly;

    /** The columns that both files store alike, and of which the engine's values show only a part or nothing. */
    private final Set<String> storedAlike = new HashSet<>();

    ParquetComparison(ParquetSource first, ParquetSource second, Settings settings, boolean valuesOnly) {
        this.first = first;
        this.second = second;
        this.settings = settings;
        this.valuesOnly = valuesOnly;
    }

    /** Adds a sentence for each column whose types differ, and returns those to compare by the engine's values. */
    List<String> compareTypes(List<String> columns, List<String> differences) {
        List<Schema> copyable = List.of(StoredTable.copyable(first), StoredTable.copyable(second));
        List<String> byValue = new ArrayList<>();
        for (String name : columns) {
            copyable.forEach(schema -> ColumnChoice.requireReadable(schema.field(name)));
            DeclaredType ours = first.declaredType(name);
            DeclaredType theirs = second.declaredType(name);
            boolean typesDiffer = valuesOnly ? !ours.unit().equals(theirs.unit()) : !ours.equals(theirs);
            boolean isReadable = first.schema().field(name).problem() == null
                    && second.schema().field(name).problem() == null;
            if (typesDiffer) {
                differences.add("The column \"" + name + "\" is " + ours.name() + " in " + first.path() + ", and "
                        + theirs.name() + " in " + second.path() + ".");
            } else if (ours.equals(theirs)
                    && (!isReadable || name.contains("."))
                    && new StoredTable(first, List.of(name)).hasShapeOf(new StoredTable(second, List.of(name)))) {
                storedAlike.add(name);
            }
            if (isReadable || !(typesDiffer || storedAlike.contains(name))) {
                byValue.add(name);
            }
        }
        return byValue;
    }

    /** A sentence for each leaf of these columns that is stored with other values, where {@link #compareTypes} left that open. */
    List<String> compareAsStored(Set<String> columns) {
        List<String> alike = columns.stream().filter(storedAlike::contains).toList();
        if (alike.isEmpty()) {
            return List.of();
        }
        StoredTable table = new StoredTable(first, alike);
        Source ours = table.source();
        Source theirs = new StoredTable(second, alike).source();
        List<ColumnSummary> found = summarize(ours, table.names());
        found.removeAll(summarize(theirs, table.names()));
        List<String> sentences = new ArrayList<>();
        if (!found.isEmpty()) {
            FirstDifferences.find(
                            ours,
                            theirs,
                            found.stream().map(leaf -> leaf.field().name()).toList())
                    .forEach((leaf, at) ->
                            sentences.add("The column \"" + leaf + "\" first differs in row " + at.row() + "."));
        }
        return sentences;
    }

    private List<ColumnSummary> summarize(Source stored, List<String> leaves) {
        Schema schema = stored.schema().select(leaves);
        Summarizer summary = new Summarizer(schema, schema);
        InferredFiles.select(InferredFiles.scan(stored, settings), leaves).stream(summary);
        return new ArrayList<>(summary.columns());
    }
}

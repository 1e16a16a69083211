package scanlab.engine.format.csv.detect;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Selection;
import scanlab.engine.format.NullWords;
import scanlab.engine.format.csv.CsvDescription;
import scanlab.engine.format.csv.CsvLayout;
import scanlab.engine.format.csv.Quirk;
import scanlab.engine.format.csv.decode.ColumnReader;
import scanlab.engine.format.csv.decode.Misfit;
import scanlab.engine.format.csv.scan.BlockChain;
import scanlab.engine.format.csv.scan.BlockReader;
import scanlab.engine.format.csv.scan.CsvFile;
import scanlab.engine.format.csv.scan.FieldRange;
import scanlab.engine.format.csv.scan.Lines;
import scanlab.engine.format.csv.scan.RowIndex;
import scanlab.engine.format.infer.Spellings;
import scanlab.engine.format.infer.TextColumnType;
import scanlab.engine.format.infer.TypeEvidence;
import scanlab.engine.format.infer.TypeInference;
import scanlab.engine.machine.Workers;
import scanlab.engine.source.ScanCursor;

/** Looks at every value of a file, or of its first block, and describes what it saw. */
final class TypingPass {
    private final CsvFile file;
    private final CsvLayout layout;
    private final int blockBytes;
    private final Spellings spellings;
    private final ColumnNames names;
    private final NullWords nullWords;
    private final Survey all;

    TypingPass(CsvFile file, CsvLayout layout, Spellings spellings, int blockBytes) {
        this.file = file;
        this.layout = layout;
        this.spellings = spellings;
        this.blockBytes = blockBytes;
        names = new ColumnNames(file.path(), layout, spellings.options());
        nullWords = new NullWords(spellings.options().nullWords());
        nullWords.requireColumns(file.path(), names.all());
        all = new Survey();
    }

    /** Returns whether the blocks were all there are. */
    boolean run(int threads, int mostBlocks, BlockReader.Watch watch) {
        List<Survey> surveys = Stream.concat(Stream.of(all), Stream.generate(Survey::new))
                .limit(threads)
                .toList();
        boolean sawAll = visitBlocks(
                threads,
                mostBlocks,
                watch,
                (worker, index) -> () -> surveys.get(worker).add(index));
        surveys.stream().skip(1).forEach(all::addAll);
        return sawAll;
    }

    /** The layout without what the rows have proved wrong. A new pass must try it. Null if they proved nothing. */
    @Nullable
    CsvLayout correctedLayout() {
        if (layout.allQuoted() && all.hasBareField) {
            return layout.notAllQuoted();
        }
        int alwaysEmpty = layout.columnCount() - all.usedColumns;
        return all.quirks.contains(Quirk.SHORT_ROWS) && alwaysEmpty < layout.optionalFields()
                ? layout.withOptionalFields(alwaysEmpty)
                : null;
    }

    List<TypeEvidence> evidence() {
        return all.evidence;
    }

    CsvDescription describe(boolean sawAll, int threads) {
        CsvDescription description =
                new CsvDescription(layout, decide(all.evidence, sawAll), all.quirks, all.rows, sawAll);
        return sawAll ? withMisfits(description, threads) : description;
    }

    private List<TextColumnType> decide(List<TypeEvidence> evidence, boolean isWhole) {
        List<TextColumnType> columns = new ArrayList<>();
        try (Lines lines = new Lines(file)) {
            evidence.stream()
                    .flatMapToLong(TypeEvidence::quotablePositions)
                    .sorted()
                    .forEach(lines::place);
            TypeInference inference = new TypeInference(spellings, evidence, isWhole, lines::place);
            for (int column = 0; column < evidence.size(); column++) {
                TextColumnType type = inference
                        .decide(column, names.name(column), names.declaredType(column))
                        .withMoreNullWords(nullWords.in(names.name(column)));
                String problem = names.problem(column);
                columns.add(problem == null ? type : type.withProblem(problem));
            }
        }
        return columns;
    }

    /** Makes the first value that does not fit a declared type its column's problem, so that the rest can be trusted. */
    private CsvDescription withMisfits(CsvDescription description, int threads) {
        List<TextColumnType> columns = new ArrayList<>(description.columns());
        List<Integer> declared = IntStream.range(0, columns.size())
                .filter(column -> names.declaredType(column) != null
                        && columns.get(column).field().problem() == null)
                .filter(column -> !columns.get(column).field().type().isTextOrBytes())
                .boxed()
                .toList();
        if (declared.isEmpty()) {
            return description;
        }
        Map<Integer, Misfit> misfits = new ConcurrentHashMap<>();
        visitBlocks(threads, Integer.MAX_VALUE, BlockReader.Watch.NONE, (worker, index) -> {
            Map<Integer, ColumnReader> readers = new HashMap<>();
            declared.forEach(column -> readers.put(column, ColumnReader.of(index, description, column, false)));
            return () -> readers.forEach((column, reader) -> {
                try {
                    reader.read(0, Selection.all(index.rows()));
                } catch (Misfit misfit) {
                    misfits.merge(column, misfit, (one, other) -> one.position < other.position ? one : other);
                }
            });
        });
        try (Lines lines = new Lines(file)) {
            misfits.values().stream()
                    .mapToLong(misfit -> misfit.position)
                    .sorted()
                    .forEach(lines::place);
            misfits.forEach((column, misfit) -> columns.set(
                    column, columns.get(column).withProblem(lines.place(misfit.position) + ": " + misfit.reason)));
        }
        return new CsvDescription(layout, columns, description.quirks(), description.rows(), true);
    }

    private interface Visitor {
        /** What one worker does each time its index holds a new block. */
        Runnable forWorker(int worker, RowIndex index);
    }

    /** Returns whether the blocks were all there are. */
    private boolean visitBlocks(int threads, int mostBlocks, BlockReader.Watch watch, Visitor visitor) {
        try (BlockChain chain = new BlockChain(file, layout, blockBytes)) {
            Workers workers = new Workers();
            workers.run(threads, worker -> {
                BlockReader reader = new BlockReader(chain, watch);
                Runnable visit = visitor.forWorker(worker, reader.index());
                for (int seen = 0;
                        seen < mostBlocks && !workers.shouldStop() && reader.next() != ScanCursor.END;
                        seen++) {
                    visit.run();
                }
            });
            return chain.hasEnded();
        }
    }

    /** What one worker has seen. */
    private final class Survey {
        final List<TypeEvidence> evidence =
                names.all().stream().map(name -> TypeEvidence.ofText(spellings)).toList();
        final Set<Quirk> quirks = EnumSet.noneOf(Quirk.class);
        final List<byte[][]> nulls = names.all().stream()
                .map(name -> FieldRange.utf8(Stream.concat(layout.nullWords().stream(), nullWords.in(name).stream())
                        .toList()))
                .toList();
        int usedColumns;
        boolean hasBareField;
        long rows;

        void add(RowIndex index) {
            rows += index.rows();
            quirks.addAll(index.quirks());
            for (int column = 0; column < evidence.size(); column++) {
                addColumn(index, column);
            }
        }

        private void addColumn(RowIndex index, int column) {
            TypeEvidence seen = evidence.get(column);
            DataType declared = names.declaredType(column);
            boolean wantsValues = declared == null ? !seen.isSurelyText() : !declared.isTextOrBytes();
            boolean spaced = false;
            boolean bare = false;
            boolean used = false;
            byte[][] words = nulls.get(column);
            for (int row = 0; row < index.rows(); row++) {
                FieldRange field = index.field(row, column);
                spaced |= field.isSpaced();
                bare |= !field.isQuoted();
                used |= !field.isEmpty();
                if (wantsValues && !field.isEmpty() && !field.isAnyOf(words)) {
                    wantsValues = seen.add(index.bytes(), field.from(), field.to(), index.position(row, column));
                }
            }
            hasBareField |= bare;
            usedColumns = Math.max(usedColumns, used ? column + 1 : 0);
            if (spaced) {
                quirks.add(Quirk.SPACES);
            }
        }

        void addAll(Survey other) {
            rows += other.rows;
            quirks.addAll(other.quirks);
            hasBareField |= other.hasBareField;
            usedColumns = Math.max(usedColumns, other.usedColumns);
            for (int column = 0; column < evidence.size(); column++) {
                evidence.get(column).addAll(other.evidence.get(column));
            }
        }
    }
}

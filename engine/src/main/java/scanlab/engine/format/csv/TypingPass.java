package scanlab.engine.format.csv;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.Selection;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.infer.Spellings;
import scanlab.engine.format.infer.TextColumnType;
import scanlab.engine.format.infer.TypeEvidence;
import scanlab.engine.format.infer.TypeInference;
import scanlab.engine.source.ScanCursor;
import scanlab.engine.source.Workers;

/** Looks at every value of a file, or of its first block, and describes what it saw. */
final class TypingPass {
    private final CsvFile file;
    private final CsvLayout layout;
    private final ReadOptions options;
    private final int blockBytes;
    private final Spellings spellings;
    private final ColumnNames names;

    TypingPass(CsvFile file, CsvLayout layout, ReadOptions options, int blockBytes) {
        this.file = file;
        this.layout = layout;
        this.options = options;
        this.blockBytes = blockBytes;
        spellings = new Spellings(options.withSeparator(layout.separator()));
        names = new ColumnNames(file.path(), layout, options);
    }

    CsvDescription overFirstBlock() {
        return describe(1, 1);
    }

    CsvDescription overWholeFile(int threads) {
        return describe(threads, Integer.MAX_VALUE);
    }

    boolean isDeclared(int column) {
        return names.declaredType(column) != null;
    }

    /** A watch for a totals row, for one pass, unless the user has said that the last row is data. */
    @Nullable
    TotalsRow newTotalsRow() {
        return Objects.equals(options.skipBelow(), 0) ? null : new TotalsRow(file, layout, spellings);
    }

    private CsvDescription describe(int threads, int mostBlocks) {
        List<Survey> surveys = Stream.generate(Survey::new).limit(threads).toList();
        boolean settled = visitBlocks(
                threads,
                mostBlocks,
                newTotalsRow(),
                (worker, index) -> () -> surveys.get(worker).add(index));
        Survey all = surveys.get(0);
        surveys.stream().skip(1).forEach(all::addAll);
        if (layout.allQuoted() && all.hasBareField) {
            return new TypingPass(file, layout.notAllQuoted(), options, blockBytes).describe(threads, mostBlocks);
        }
        CsvDescription description =
                new CsvDescription(layout, decide(all.evidence, settled), all.quirks, all.rows, settled);
        return settled ? withMisfits(description, threads) : description;
    }

    private List<TextColumnType> decide(List<TypeEvidence> evidence, boolean settled) {
        List<TextColumnType> columns = new ArrayList<>();
        try (Lines lines = new Lines(file)) {
            evidence.stream()
                    .flatMapToLong(TypeEvidence::quotablePositions)
                    .sorted()
                    .forEach(lines::place);
            TypeInference inference = new TypeInference(spellings, evidence, settled, lines::place);
            for (int column = 0; column < evidence.size(); column++) {
                TextColumnType type = inference.decide(column, names.name(column), names.declaredType(column));
                String problem = names.problem(column);
                if (problem == null && !settled && layout.separator() != ',' && inference.restsOnOtherColumns(column)) {
                    problem = file.path() + ": only the whole file can tell the decimal mark of \"" + names.name(column)
                            + "\". Name it with --decimal.";
                }
                columns.add(problem == null ? type : type.withProblem(problem));
            }
        }
        return columns;
    }

    /** Makes the first value that does not fit a declared type its column's problem, so that the rest can be trusted. */
    private CsvDescription withMisfits(CsvDescription description, int threads) {
        List<TextColumnType> columns = new ArrayList<>(description.columns());
        List<Integer> declared = IntStream.range(0, columns.size())
                .filter(column ->
                        isDeclared(column) && columns.get(column).field().problem() == null)
                .filter(column -> !columns.get(column).field().type().isTextOrBytes())
                .boxed()
                .toList();
        if (declared.isEmpty()) {
            return description;
        }
        Map<Integer, Misfit> misfits = new ConcurrentHashMap<>();
        visitBlocks(threads, Integer.MAX_VALUE, null, (worker, index) -> {
            Map<Integer, ColumnReader> readers = new HashMap<>();
            declared.forEach(column -> readers.put(column, ColumnReader.of(index, description, column, false)));
            return () -> readers.forEach((column, reader) -> {
                try {
                    reader.read(0, Selection.all(index.rows()));
                } catch (Misfit misfit) {
                    misfits.merge(column, misfit, (one, other) -> one.position() < other.position() ? one : other);
                }
            });
        });
        try (Lines lines = new Lines(file)) {
            misfits.values().stream().mapToLong(Misfit::position).sorted().forEach(lines::place);
            misfits.forEach((column, misfit) -> columns.set(
                    column, columns.get(column).withProblem(lines.place(misfit.position()) + ": " + misfit.reason())));
        }
        return new CsvDescription(layout, columns, description.quirks(), description.rows(), true);
    }

    private interface Visitor {
        /** What one worker does each time its index holds a new block. */
        Runnable forWorker(int worker, RowIndex index);
    }

    /** Returns whether the blocks were all there are. */
    private boolean visitBlocks(int threads, int mostBlocks, @Nullable TotalsRow totals, Visitor visitor) {
        try (BlockChain chain = new BlockChain(file, layout, blockBytes)) {
            Workers workers = new Workers();
            workers.run(threads, worker -> {
                BlockReader reader = new BlockReader(chain, totals);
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
        final List<TypeEvidence> evidence = Stream.generate(() -> new TypeEvidence(spellings))
                .limit(layout.columnCount())
                .toList();
        final Set<Quirk> quirks = EnumSet.noneOf(Quirk.class);
        final byte[][] nullWords = FieldRange.utf8(layout.nullWords());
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
            for (int row = 0; row < index.rows(); row++) {
                FieldRange field = index.field(row, column);
                spaced |= field.isSpaced();
                bare |= !field.isQuoted();
                if (wantsValues && !field.isEmpty() && !field.isAnyOf(nullWords)) {
                    wantsValues = seen.add(index.bytes(), field.from(), field.to(), index.position(row, column));
                }
            }
            hasBareField |= bare;
            if (spaced) {
                quirks.add(Quirk.SPACES);
            }
        }

        void addAll(Survey other) {
            rows += other.rows;
            quirks.addAll(other.quirks);
            hasBareField |= other.hasBareField;
            for (int column = 0; column < evidence.size(); column++) {
                evidence.get(column).addAll(other.evidence.get(column));
            }
        }
    }
}

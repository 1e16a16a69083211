package scanlab.engine.format.csv.detect;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.format.FileStamp;
import scanlab.engine.format.Quoting;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.csv.CsvDescription;
import scanlab.engine.format.csv.CsvLayout;
import scanlab.engine.format.csv.detect.LayoutWatch.Sign;
import scanlab.engine.format.csv.scan.BlockChain;
import scanlab.engine.format.csv.scan.BlockReader;
import scanlab.engine.format.csv.scan.CsvFile;
import scanlab.engine.format.csv.scan.QuoteFault;
import scanlab.engine.format.infer.Spellings;
import scanlab.engine.format.infer.TypeEvidence;
import scanlab.engine.source.ScanCursor;

/**
 * Finds out how a file is written: at first from its first block, and from all of it when that proves too little. The
 * {@link Sniffer} proposes a layout, and a {@link TypingPass} tries it. What the pass meets may correct the layout.
 */
final class SampleDetection implements Detection {
    private final CsvFile file;
    private final FileStamp stamp;
    private final ReadOptions options;
    private final int blockBytes;
    private final Consumer<List<TypeEvidence>> onEvidence;
    private final CsvDescription sample;
    private final ColumnNames names;
    private @Nullable CsvDescription whole;

    /** Whether the rows seen so far put the layout itself in doubt, whatever the types are. */
    private volatile boolean hasSigns;

    /** @param onEvidence hears what each pass saw of the columns. The last pass is the one that counts. */
    SampleDetection(
            CsvFile file,
            FileStamp stamp,
            ReadOptions options,
            int blockBytes,
            Consumer<List<TypeEvidence>> onEvidence) {
        this.onEvidence = onEvidence;
        this.file = file;
        this.stamp = stamp;
        this.options = options;
        this.blockBytes = blockBytes;
        sample = stamp.whileUnchanged(() -> inAnyQuoting(1, 1));
        names = new ColumnNames(file.path(), sample.layout(), options);
    }

    @Override
    public CsvDescription description() {
        return sample;
    }

    @Override
    public boolean restsOnSample() {
        return !sample.isWhole()
                && (hasSigns
                        || sample.layout().allQuoted()
                        || IntStream.range(0, sample.columns().size())
                                .anyMatch(column -> isFromSample(column)
                                        || sample.columns().get(column).field().problem() != null));
    }

    @Override
    public boolean isFromSample(int column) {
        return !sample.isWhole() && names.declaredType(column) == null;
    }

    @Override
    public synchronized Detection ofWholeFile(int threads) {
        if (whole == null) {
            whole = sample.isWhole() ? sample : stamp.whileUnchanged(() -> inAnyQuoting(threads, Integer.MAX_VALUE));
        }
        return Detection.known(whole);
    }

    @Override
    public BlockReader.Watch watchScan(int threads) {
        CsvLayout layout = sample.layout();
        return sample.isWhole()
                ? BlockReader.Watch.NONE
                : new LayoutWatch(file, layout, spellingsOf(layout, options), sign -> {
                    CsvLayout found = ofWholeFile(threads).description().layout();
                    if (!found.equals(layout)) {
                        // The engine starts again at this, unless every type is declared.
                        throw new ScanlabException(
                                file.path() + " has totals rows or quotes that its first rows do not show."
                                        + " Say so with --skip-below or --quotes, or leave the type of some column to be inferred.");
                    }
                });
    }

    /** Quotes mean what RFC 4180 says, unless the file is malformed by that and sound by another rule. */
    private CsvDescription inAnyQuoting(int threads, int mostBlocks) {
        try {
            return describe(options, threads, mostBlocks);
        } catch (QuoteFault fault) {
            CsvDescription other = ifSound(Quoting.BACKSLASH, threads, mostBlocks);
            other = other != null ? other : ifSound(Quoting.NONE, threads, mostBlocks);
            if (other == null) {
                throw fault;
            }
            return other;
        }
    }

    private @Nullable CsvDescription ifSound(Quoting quoting, int threads, int mostBlocks) {
        if (options.quoting() != null || (quoting == Quoting.NONE && !Sniffer.mayBeUnquoted(file, options))) {
            return null;
        }
        try {
            return describe(options.withQuoting(quoting), threads, mostBlocks);
        } catch (ScanlabException unsound) {
            return null;
        }
    }

    private CsvDescription describe(ReadOptions tried, int threads, int mostBlocks) {
        CsvLayout layout = Sniffer.sniff(file, tried);
        Spellings spellings = spellingsOf(layout, tried);
        Set<Sign> signs = EnumSet.noneOf(Sign.class);
        TypingPass pass = new TypingPass(file, layout, spellings, blockBytes);
        boolean sawAll = pass.run(threads, mostBlocks, new LayoutWatch(file, layout, spellings, signs::add));
        hasSigns |= !signs.isEmpty();
        if (sawAll && signs.contains(Sign.ROWS_IN_QUOTES) && ifSound(Quoting.NONE, threads, mostBlocks) != null) {
            throw quotesInDoubt(layout);
        }
        CsvLayout next = sawAll && signs.contains(Sign.TOTALS) ? TotalsRows.leaveOut(file, layout, spellings) : null;
        next = next == null ? pass.correctedLayout() : next;
        while (next != null) {
            layout = next;
            pass = new TypingPass(file, layout, spellings, blockBytes);
            sawAll = pass.run(threads, sawAll ? Integer.MAX_VALUE : mostBlocks, BlockReader.Watch.NONE);
            next = pass.correctedLayout();
        }
        onEvidence.accept(pass.evidence());
        return pass.describe(sawAll, threads);
    }

    private ScanlabException quotesInDoubt(CsvLayout layout) {
        try (BlockChain chain = new BlockChain(file, layout, blockBytes)) {
            BlockReader reader = new BlockReader(chain, BlockReader.Watch.NONE);
            int row = -1;
            while (row < 0 && reader.next() != ScanCursor.END) {
                row = reader.index().firstRowOfSeveralLines();
            }
            return file.errorAt(
                    row < 0 ? layout.dataStart() : reader.index().position(row, 0),
                    "a quote opens a field here and closes on a later line, and the lines between look like rows."
                            + " Pass --quotes none if quotes are ordinary characters in this file, or --quotes doubled"
                            + " if it is one field.");
        }
    }

    static Spellings spellingsOf(CsvLayout layout, ReadOptions options) {
        return new Spellings(options.withSeparator(layout.separator()));
    }
}

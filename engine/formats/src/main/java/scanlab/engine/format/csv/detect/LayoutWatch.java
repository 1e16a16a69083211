package scanlab.engine.format.csv.detect;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import scanlab.engine.format.Quoting;
import scanlab.engine.format.csv.CsvLayout;
import scanlab.engine.format.csv.Quirk;
import scanlab.engine.format.csv.scan.BlockReader;
import scanlab.engine.format.csv.scan.CsvFile;
import scanlab.engine.format.csv.scan.RowIndex;
import scanlab.engine.format.infer.Spellings;

/**
 * Looks for signs that a layout taken from a file's first rows is not right for all of it. The blocks of one pass show
 * themselves here in file order. The look is cheap: only a sign leads to a pass that makes sure.
 */
final class LayoutWatch implements BlockReader.Watch {
    enum Sign {
        TOTALS,
        SHORT_ROWS,
        ROWS_IN_QUOTES
    }

    private final Consumer<Sign> listener;
    private @Nullable TotalsWatch totals;
    private boolean doubtsQuotes;

    LayoutWatch(CsvFile file, CsvLayout layout, Spellings spellings, Consumer<Sign> listener) {
        this.listener = listener;
        totals = spellings.options().takesEveryRow() ? null : new TotalsWatch(file, layout, spellings);
        doubtsQuotes = spellings.options().quoting() == null
                && layout.quoting() == Quoting.DOUBLED
                && layout.columnCount() > 1
                && Sniffer.isOftenUnquoted(layout.separator());
    }

    @Override
    public void see(RowIndex index, boolean textEnds) {
        if (index.quirks().contains(Quirk.SHORT_ROWS)) {
            listener.accept(Sign.SHORT_ROWS);
        }
        int row = doubtsQuotes ? index.firstRowOfSeveralLines() : -1;
        if (row >= 0) {
            // One such row tells: if its lines are no rows, the file cannot be read without quotes.
            doubtsQuotes = false;
            if (index.hasOnlyWholeLines(row)) {
                listener.accept(Sign.ROWS_IN_QUOTES);
            }
        }
        if (totals != null && totals.seesSign(index, textEnds)) {
            totals = null;
            listener.accept(Sign.TOTALS);
        }
    }
}

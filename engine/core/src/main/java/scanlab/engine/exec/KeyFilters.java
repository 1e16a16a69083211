package scanlab.engine.exec;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Selection;
import scanlab.engine.exec.join.KeyFilter;
import scanlab.engine.source.ScanCursor;

/**
 * One thread's use of the key filters on its scan. It learns as it goes: a filter that drops nearly every row runs before
 * the scan's own conditions, and one that drops few is given up.
 */
final class KeyFilters {
    private static final long ROWS_TO_JUDGE_BY = 20_000;
    private static final double FIRST_BELOW = 0.1;
    private static final double USELESS_ABOVE = 0.75;

    private final ScanCursor cursor;
    private final List<Tally> tallies = new ArrayList<>();
    private final LongValues scratch = new LongValues();
    private final Selection passed = new Selection();

    private static final class Tally {
        final KeyFilter filter;
        final int column;
        long seen;
        long kept;
        boolean runsFirst = true;

        Tally(KeyFilter filter, int column) {
            this.filter = filter;
            this.column = column;
        }

        double share() {
            return seen < ROWS_TO_JUDGE_BY ? 0 : (double) kept / (double) seen;
        }
    }

    KeyFilters(List<KeyFilter.OnColumn> filters, Schema source, ScanCursor cursor) {
        this.cursor = cursor;
        filters.stream()
                .filter(on -> on.filter().isUsable())
                .forEach(on -> tallies.add(new Tally(on.filter(), source.indexOf(on.column()))));
    }

    void beginMorsel() {
        tallies.sort(Comparator.comparingDouble(Tally::share));
    }

    /** Drops rows from {@code alive}, by the filters that run before the scan's own conditions or by those that run after. */
    void apply(Selection alive, boolean isFirst) {
        for (Tally tally : tallies) {
            tally.runsFirst = isFirst ? tally.share() < FIRST_BELOW : tally.runsFirst;
            if (tally.runsFirst == isFirst && tally.share() < USELESS_ABOVE && alive.count() > 0) {
                tally.filter.select(cursor.read(tally.column, alive), scratch, passed);
                tally.seen += alive.count();
                tally.kept += passed.count();
                passed.mapThrough(alive);
                System.arraycopy(passed.rows(), 0, alive.begin(passed.count()), 0, passed.count());
                alive.finish(passed.count());
            }
        }
    }
}

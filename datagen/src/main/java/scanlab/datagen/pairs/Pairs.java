package scanlab.datagen.pairs;

import static scanlab.engine.column.DataType.INT64;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scanlab.datagen.table.Best;
import scanlab.datagen.table.Draws;
import scanlab.datagen.table.IndexedGenerator;
import scanlab.datagen.table.KnownQuestion;
import scanlab.datagen.table.TableLayout;

/** N rows of {@code id}, from 0 to N - 1, and {@code value}, uniform from 0 to N. */
public final class Pairs extends IndexedGenerator<Pair> {
    private static final int TOP = 5;

    /** How many values are counted in one pass over the rows. It bounds the referee's memory at 32 MB. */
    private static final int VALUES_A_PASS = 1 << 23;

    private record Frequency(long value, long count) {}

    private final Draws values;

    public Pairs(long rows, long seed) {
        super(rows);
        values = new Draws(seed, "value");
    }

    @Override
    public Pair row(long index) {
        return new Pair(index, values.below(rows() + 1, index));
    }

    @Override
    protected TableLayout<Pair> layout() {
        return new TableLayout<Pair>().number("id", INT64, Pair::id).number("value", INT64, Pair::value);
    }

    @Override
    public List<KnownQuestion> questions() {
        return List.of(
                new KnownQuestion(
                        "largest",
                        "SELECT value FROM {table} ORDER BY value DESC LIMIT " + TOP,
                        List.of(INT64),
                        this::largest),
                new KnownQuestion(
                        "most-frequent",
                        "SELECT value, count(*) AS times FROM {table} GROUP BY value ORDER BY times DESC, value LIMIT "
                                + TOP,
                        List.of(INT64, INT64),
                        () -> mostFrequent(VALUES_A_PASS)));
    }

    private List<List<@Nullable Object>> largest() {
        Best<Pair> largest =
                new Best<>(TOP, Comparator.comparingLong(Pair::value).reversed());
        forEach(largest::offer);
        return largest.stream().map(pair -> KnownQuestion.row(pair.value())).toList();
    }

    List<List<@Nullable Object>> mostFrequent(int valuesAPass) {
        Best<Frequency> best = new Best<>(
                TOP, Comparator.comparingLong(Frequency::count).reversed().thenComparingLong(Frequency::value));
        int[] counts = new int[(int) Math.min(valuesAPass, rows() + 1)];
        for (long least = 0; least <= rows(); least += counts.length) {
            Arrays.fill(counts, 0);
            for (long index = 0; index < rows(); index++) {
                long slot = row(index).value() - least;
                if (slot >= 0 && slot < counts.length) {
                    counts[(int) slot]++;
                }
            }
            for (int slot = 0; slot < counts.length; slot++) {
                if (counts[slot] > 0) {
                    best.offer(new Frequency(least + slot, counts[slot]));
                }
            }
        }
        return best.stream()
                .map(found -> KnownQuestion.row(found.value(), found.count()))
                .toList();
    }
}

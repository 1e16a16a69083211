package scanlab.engine.expr.eval;

import java.time.LocalDate;
import java.util.Arrays;
import scanlab.engine.column.Batch;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.Values;
import scanlab.engine.expr.ScalarFunction;

/** {@code year}, {@code month} and {@code day}. A table holds few distinct days, so the calendar's answers are remembered. */
final class DatePart implements Evaluator {
    /** Eleven years of days can be remembered at once. */
    private static final int SLOTS = 1 << 12;

    private final Evaluator input;
    private final ScalarFunction part;
    private final long[] rememberedDays = new long[SLOTS];
    private final int[] rememberedParts = new int[SLOTS];
    private final LongValues result = new LongValues();

    DatePart(Evaluator input, ScalarFunction part) {
        this.input = input;
        this.part = part;
        Arrays.fill(rememberedDays, Long.MIN_VALUE);
    }

    @Override
    public Values evaluate(Batch batch) {
        LongValues dates = (LongValues) input.evaluate(batch);
        long[] days = dates.longs();
        long[] parts = result.reset(dates.size());
        for (int row = recall(days, parts, 0, dates.size());
                row < dates.size();
                row = recall(days, parts, row, dates.size())) {
            int slot = (int) days[row] & (SLOTS - 1);
            rememberedDays[slot] = days[row];
            rememberedParts[slot] = partOf(LocalDate.ofEpochDay(days[row]));
        }
        result.addNullsOf(dates);
        return result;
    }

    /** Fills rows up to the first whose day is new, and returns that row. With no call inside, the loop is unrolled. */
    private int recall(long[] days, long[] parts, int from, int to) {
        for (int row = from; row < to; row++) {
            int slot = (int) days[row] & (SLOTS - 1);
            if (rememberedDays[slot] != days[row]) {
                return row;
            }
            parts[row] = rememberedParts[slot];
        }
        return to;
    }

    private int partOf(LocalDate date) {
        return switch (part) {
            case YEAR -> date.getYear();
            case MONTH -> date.getMonthValue();
            default -> date.getDayOfMonth();
        };
    }
}

package scanlab.engine.expr.eval;

import static scanlab.engine.expr.eval.ZoneOffsets.SECONDS_PER_DAY;

import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.DataType.Kind;
import scanlab.engine.column.LongValues;

/** The loops of {@link Conversion} among dates, times, timestamps and instants. */
final class TimeConversion {
    private final DataType from;
    private final DataType to;
    private final ZoneOffsets offsets;
    private final LongValues result = new LongValues();

    TimeConversion(DataType from, DataType to) {
        this.from = from;
        this.to = to;
        this.offsets = new ZoneOffsets(from.kind() == Kind.INSTANT ? from.zone() : to.zone());
    }

    /** Null where a value has to be rounded, or does not fit. */
    @Nullable
    LongValues convert(LongValues values) {
        if (from.hasNanos() && to.hasClock() && !to.hasNanos()) {
            return null;
        }
        long[] in = values.longs();
        long[] out = result.reset(values.size());
        try {
            for (int row = 0; row < values.size(); row++) {
                out[row] = convert(in[row]);
            }
        } catch (ArithmeticException doesNotFit) {
            return null;
        }
        return result;
    }

    private long convert(long value) {
        boolean isDate = from.kind() == Kind.DATE;
        long seconds = isDate ? value * SECONDS_PER_DAY : Math.floorDiv(value, from.ticksPerSecond());
        long fraction = isDate ? 0 : value - seconds * from.ticksPerSecond();
        if (from.kind() != to.kind() && from.kind() == Kind.INSTANT) {
            seconds += offsets.atInstant(seconds);
        } else if (from.kind() != to.kind() && to.kind() == Kind.INSTANT) {
            seconds -= offsets.atClockTime(seconds);
        }
        if (to.kind() == Kind.DATE) {
            return Math.floorDiv(seconds, SECONDS_PER_DAY);
        }
        long kept = to.kind() == Kind.TIME ? Math.floorMod(seconds, SECONDS_PER_DAY) : seconds;
        return Math.addExact(
                Math.multiplyExact(kept, to.ticksPerSecond()),
                fraction * (to.ticksPerSecond() / from.ticksPerSecond()));
    }
}

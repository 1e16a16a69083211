package scanlab.engine.expr.eval;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.Arrays;

/** A zone's offset from UTC, in seconds. Asking its rules makes objects, so the answer for each whole day is remembered. */
final class ZoneOffsets {
    static final long SECONDS_PER_DAY = 86_400;

    /** Eleven years of days can be remembered at once. */
    private static final int SLOTS = 1 << 12;

    private static final int CHANGES = Integer.MIN_VALUE;

    private final ZoneRules rules;
    private final long[] days;
    private final int[] offsets;

    ZoneOffsets(ZoneId zone) {
        rules = zone.getRules();
        days = new long[rules.isFixedOffset() ? 0 : SLOTS];
        offsets = new int[days.length];
        Arrays.fill(days, Long.MIN_VALUE);
    }

    int atInstant(long epochSecond) {
        int offset = throughout(Math.floorDiv(epochSecond, SECONDS_PER_DAY));
        return offset != CHANGES
                ? offset
                : rules.getOffset(Instant.ofEpochSecond(epochSecond)).getTotalSeconds();
    }

    /** The offset by which a wall-clock time is read: see {@code TimeCasts} for those near a change of the clocks. */
    int atClockTime(long localSecond) {
        long day = Math.floorDiv(localSecond, SECONDS_PER_DAY);
        int offset = throughout(day);
        if (offset != CHANGES && throughout(day - 1) == offset && throughout(day + 1) == offset) {
            return offset;
        }
        LocalDateTime time = LocalDateTime.ofEpochSecond(localSecond, 0, ZoneOffset.UTC);
        ZoneOffsetTransition change = rules.getTransition(time);
        return (change != null && change.isOverlap() ? change.getOffsetAfter() : rules.getOffset(time))
                .getTotalSeconds();
    }

    /** The offset that holds all through a day of UTC, or {@link #CHANGES}. */
    private int throughout(long day) {
        if (days.length == 0) {
            return rules.getOffset(Instant.EPOCH).getTotalSeconds();
        }
        int slot = (int) day & (SLOTS - 1);
        if (days[slot] != day) {
            Instant start = Instant.ofEpochSecond(day * SECONDS_PER_DAY);
            ZoneOffsetTransition next = rules.nextTransition(start);
            days[slot] = day;
            offsets[slot] = next != null && next.toEpochSecond() <= (day + 1) * SECONDS_PER_DAY
                    ? CHANGES
                    : rules.getOffset(start).getTotalSeconds();
        }
        return offsets[slot];
    }
}

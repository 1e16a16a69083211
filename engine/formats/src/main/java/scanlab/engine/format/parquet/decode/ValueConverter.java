package scanlab.engine.format.parquet.decode;

import static scanlab.engine.format.parquet.page.DamageException.check;

import java.nio.ByteBuffer;
import java.util.UUID;
import scanlab.engine.column.DataType;
import scanlab.engine.column.DoubleValues;
import scanlab.engine.column.LongValues;
import scanlab.engine.column.TextValues;
import scanlab.engine.column.Values;
import scanlab.engine.column.WideValues;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.format.Utf8Check;
import scanlab.engine.format.parquet.footer.StoredColumn;
import scanlab.engine.format.parquet.page.Bits;
import scanlab.engine.format.parquet.page.DamageException;
import scanlab.engine.source.ScanCounters;

/** Turns one column's stored values into the engine's. It leaves its input as it is, and reuses its output. */
public final class ValueConverter {
    public static final long JULIAN_DAY_OF_1970 = 2_440_588;
    private static final long SECONDS_PER_DAY = 86_400;

    private final StoredColumn column;
    private final ScanCounters counters;
    private final LongValues longs = new LongValues();
    private final DoubleValues doubles = new DoubleValues();
    private final WideValues wide = new WideValues();
    private final TextValues text = new TextValues();
    private boolean droppedNanoseconds;

    public ValueConverter(StoredColumn column, ScanCounters counters) {
        this.column = column;
        this.counters = counters;
    }

    public Values apply(Values stored) {
        Values values = convert(stored);
        if (column.type().kind() == DataType.Kind.TIME) {
            requireWithinDay((LongValues) values);
        }
        return values;
    }

    private void requireWithinDay(LongValues times) {
        long endOfDay = SECONDS_PER_DAY * column.type().ticksPerSecond();
        if (!times.allWithin(0, endOfDay - 1)) {
            check(times.allWithin(0, endOfDay), "a time of day is not from 00:00 to 24:00");
            throw new UnsupportedException(
                    "the column \"" + column.field().name()
                            + "\" has the time 24:00:00, and a TIME ends before that. Leave the column out, or write it as text.");
        }
    }

    private Values convert(Values stored) {
        return switch (column.meaning()) {
            case AS_STORED -> stored;
            case TEXT -> {
                DamageException.check(Utf8Check.isValid((TextValues) stored), "it holds text that is not UTF-8");
                yield stored;
            }
            case UNSIGNED_32 -> unsigned32((LongValues) stored);
            case UNSIGNED_64 -> unsigned64((LongValues) stored);
            case MILLISECONDS -> milliseconds((LongValues) stored);
            case CUT_NANOSECONDS -> nanoseconds((LongValues) stored);
            case JULIAN_TIME, CUT_JULIAN_TIME -> julianTimes((TextValues) stored);
            case DECIMAL_BYTES -> decimals((TextValues) stored);
            case FLOAT16 -> halfFloats((TextValues) stored);
            case UUID -> uuids((TextValues) stored);
        };
    }

    private Values unsigned32(LongValues stored) {
        long[] out = longs.reset(stored.size());
        for (int i = 0; i < stored.size(); i++) {
            out[i] = stored.longs()[i] & 0xffff_ffffL;
        }
        return longs;
    }

    private Values unsigned64(LongValues stored) {
        long signs = 0;
        for (int i = 0; i < stored.size(); i++) {
            signs |= stored.longs()[i];
        }
        if (signs >= 0) {
            return stored;
        }
        wide.reset(stored.size());
        for (int i = 0; i < stored.size(); i++) {
            wide.set(i, 0, stored.longs()[i]);
        }
        return wide;
    }

    private Values milliseconds(LongValues stored) {
        long[] out = longs.reset(stored.size());
        for (int i = 0; i < stored.size(); i++) {
            long millis = stored.longs()[i];
            out[i] = millis * 1000;
            check(out[i] / 1000 == millis, "a timestamp lies more than 290,000 years away");
        }
        return longs;
    }

    private Values nanoseconds(LongValues stored) {
        long[] out = longs.reset(stored.size());
        for (int i = 0; i < stored.size(); i++) {
            out[i] = toMicroseconds(stored.longs()[i]);
        }
        return longs;
    }

    private Values julianTimes(TextValues stored) {
        long[] out = longs.reset(stored.size());
        for (int i = 0; i < stored.size(); i++) {
            long nanosOfDay = TextValues.wordAt(stored.bytes(), stored.starts()[i]);
            long day = Bits.intAt(stored.bytes(), stored.starts()[i] + Long.BYTES) - JULIAN_DAY_OF_1970;
            // Spark lets far dates wrap around as it writes them. Wrapping back gives the date that it meant.
            out[i] = day * SECONDS_PER_DAY * column.type().ticksPerSecond()
                    + (column.type().hasNanos() ? nanosOfDay : toMicroseconds(nanosOfDay));
        }
        return longs;
    }

    private long toMicroseconds(long nanos) {
        long micros = Math.floorDiv(nanos, 1000);
        if (micros * 1000 != nanos && !droppedNanoseconds) {
            if (column.meaning() == StoredColumn.Meaning.JULIAN_TIME) {
                // The engine then infers the column's type from the whole file, and starts again.
                throw new ScanlabException(
                        "The timestamps in \"" + column.field().name()
                                + "\" have nanoseconds, so their type must be inferred from the whole file.");
            }
            droppedNanoseconds = true;
            counters.note(
                    "The timestamps in \"" + column.field().name() + "\" were cut from nanoseconds to microseconds.");
        }
        return micros;
    }

    private Values decimals(TextValues stored) {
        byte[] bytes = stored.bytes();
        long[] out = longs.reset(stored.size());
        for (int i = 0; i < stored.size(); i++) {
            int start = stored.starts()[i];
            int end = stored.ends()[i];
            check(end > start, "a decimal has no bytes");
            int low = Math.max(start, end - Long.BYTES);
            out[i] = Long.reverseBytes(TextValues.wordAt(bytes, low)) >> (Long.SIZE - Byte.SIZE * (end - low));
            // The value fits a long if all the bytes before its last eight only repeat its sign.
            for (int high = start; high < low; high++) {
                if (bytes[high] != out[i] >> 63) {
                    return wideDecimals(stored);
                }
            }
        }
        return longs;
    }

    private Values wideDecimals(TextValues stored) {
        check(column.type().isWide(), "a decimal has more digits than its type allows");
        wide.reset(stored.size());
        for (int i = 0; i < stored.size(); i++) {
            int start = stored.starts()[i];
            int end = stored.ends()[i];
            check(end > start, "a decimal has no bytes");
            long high = stored.bytes()[start] >> 7;
            long low = high;
            for (int at = start; at < end; at++) {
                check(high >> 55 == high >> 63, "a decimal has more digits than its type allows");
                high = high << Byte.SIZE | low >>> 56;
                low = low << Byte.SIZE | (stored.bytes()[at] & 0xff);
            }
            wide.set(i, high, low);
        }
        return wide;
    }

    /** A sign, five bits of exponent and ten of fraction. */
    private Values halfFloats(TextValues stored) {
        double[] out = doubles.reset(stored.size());
        for (int i = 0; i < stored.size(); i++) {
            int bits = Bits.intAt(stored.bytes(), stored.starts()[i]);
            int exponent = bits >> 10 & 0x1f;
            double fraction = bits & 0x3ff;
            double magnitude = switch (exponent) {
                case 0 -> Math.scalb(fraction, -24);
                case 0x1f -> fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
                default -> Math.scalb(0x400 + fraction, exponent - 25);
            };
            out[i] = (bits & 0x8000) == 0 ? magnitude : -magnitude;
        }
        return doubles;
    }

    private Values uuids(TextValues stored) {
        ByteBuffer bytes = ByteBuffer.wrap(stored.bytes());
        text.reset(stored.size());
        for (int i = 0; i < stored.size(); i++) {
            int start = stored.starts()[i];
            text.set(i, new UUID(bytes.getLong(start), bytes.getLong(start + Long.BYTES)).toString());
        }
        return text;
    }
}

package scanlab.benchmarks.builtin.parquet;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.UUID;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeUnit;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import scanlab.engine.column.DataType;
import scanlab.engine.column.JavaValues;
import scanlab.engine.error.UnsupportedException;

/** What one column's stored values mean. parquet-java hands over bare ints, longs and bytes, and leaves that to its user. */
final class StoredValues {
    private static final long JULIAN_DAY_OF_1970 = 2_440_588;

    private final DataType type;
    private final boolean isUuid;
    private final boolean unsigned;
    private final boolean inMilliseconds;

    StoredValues(PrimitiveType stored, DataType type) {
        LogicalTypeAnnotation meaning = stored.getLogicalTypeAnnotation();
        this.type = type;
        this.isUuid = meaning instanceof LogicalTypeAnnotation.UUIDLogicalTypeAnnotation;
        this.unsigned = meaning instanceof IntLogicalTypeAnnotation integer && !integer.isSigned();
        this.inMilliseconds =
                (meaning instanceof TimestampLogicalTypeAnnotation timestamp && timestamp.getUnit() == TimeUnit.MILLIS)
                        || (meaning instanceof TimeLogicalTypeAnnotation time && time.getUnit() == TimeUnit.MILLIS);
    }

    DataType type() {
        return type;
    }

    /** Whether a stored int or long is already in the units of {@link JavaValues#fromLong}. */
    boolean needsNoConversion() {
        return !unsigned && !inMilliseconds;
    }

    long unitsOf(int stored) {
        return unsigned ? Integer.toUnsignedLong(stored) : unitsOf((long) stored);
    }

    long unitsOf(long stored) {
        if (unsigned && stored < 0) {
            throw new ArithmeticException("past 63 bits");
        }
        return inMilliseconds ? Math.multiplyExact(stored, 1000) : stored;
    }

    Object objectOf(int stored) {
        return JavaValues.fromLong(unitsOf(stored), type());
    }

    Object objectOf(long stored) {
        return unsigned && stored < 0
                ? new BigInteger(Long.toUnsignedString(stored))
                : JavaValues.fromLong(unitsOf(stored), type());
    }

    Object objectOf(Binary stored) {
        return switch (type().kind()) {
            case TEXT ->
                isUuid ? ofUuid(stored.toByteBuffer().order(ByteOrder.BIG_ENDIAN)) : stored.toStringUsingUTF8();
            case FLOAT -> ofHalfFloat(stored.get2BytesLittleEndian());
            case BYTES -> ByteBuffer.wrap(stored.getBytes());
            case DECIMAL -> new BigDecimal(new BigInteger(stored.getBytes()), type().scale());
            default -> ofInt96(stored.toByteBuffer().order(ByteOrder.LITTLE_ENDIAN));
        };
    }

    private static String ofUuid(ByteBuffer bytes) {
        return new UUID(bytes.getLong(), bytes.getLong()).toString();
    }

    /** Moved into the places that they have in a float, the bits give a value 2^112 times too small. */
    private static float ofHalfFloat(short bits) {
        boolean isFinite = (bits & 0x7c00) != 0x7c00;
        int asFloat = (bits & 0x8000) << 16 | (bits & 0x7fff) << 13;
        return isFinite ? Float.intBitsToFloat(asFloat) * 0x1p112f : Float.intBitsToFloat(asFloat | 0x7f800000);
    }

    /** The old form of a timestamp: nanoseconds within the day, then a Julian day. */
    private Object ofInt96(ByteBuffer bytes) {
        long nanos = bytes.getLong();
        long days = bytes.getInt() - JULIAN_DAY_OF_1970;
        if (!type.hasNanos() && nanos % 1000 != 0) {
            throw new UnsupportedException(
                    "an INT96 timestamp has nanoseconds, and its column was taken for microseconds.");
        }
        long micros = days * JavaValues.MICROS_PER_DAY;
        return JavaValues.fromLong(type.hasNanos() ? micros * 1000 + nanos : micros + nanos / 1000, type);
    }
}

package lesson02;

/** Store narrow, but check every value on the way in, and compute wide. */
public class NarrowSafely {
    public static int bytesNeeded(long[] values) {
        int widest = 1;
        for (long value : values) {
            widest = Math.max(widest, bytesOf(value));
        }
        return widest;
    }

    public static byte[] toBytes(long[] values) {
        byte[] narrow = new byte[values.length];
        for (int row = 0; row < values.length; row++) {
            if (bytesOf(values[row]) > 1) {
                throw new ArithmeticException(values[row] + " in row " + row + " does not fit a byte");
            }
            narrow[row] = (byte) values[row];
        }
        return narrow;
    }

    public static long[] times(byte[] values, int factor) {
        long[] products = new long[values.length];
        for (int row = 0; row < values.length; row++) {
            // Widened before the multiplication. Afterwards would be too late.
            products[row] = (long) values[row] * factor;
        }
        return products;
    }

    /** A value fits a type if the cast leaves it unchanged. */
    private static int bytesOf(long value) {
        if (value == (byte) value) {
            return 1;
        }
        if (value == (short) value) {
            return 2;
        }
        return value == (int) value ? 4 : 8;
    }
}

package lesson02;

/*
 * Narrow safely
 *
 * A column of small numbers needs only 1 byte a value, where a long takes 8. But Java's casts never complain:
 * (byte) 200 is -56. Write the three methods so that the column shrinks and no value ever changes.
 *
 *     type    bytes   holds
 *     byte    1       -128 to 127
 *     short   2       -32,768 to 32,767
 *     int     4       -2,147,483,648 to 2,147,483,647
 *     long    8       the rest
 *
 * Run: scanlab exercise check narrow-safely
 */
public class NarrowSafely {
    /** The bytes of the narrowest type that holds every value: 1, 2, 4 or 8. With no values, 1. */
    public static int bytesNeeded(long[] values) {
        return 8;
    }

    /** The same values as bytes. Throws an ArithmeticException if one of them does not fit. */
    public static byte[] toBytes(long[] values) {
        byte[] narrow = new byte[values.length];
        for (int row = 0; row < values.length; row++) {
            narrow[row] = (byte) values[row];
        }
        return narrow;
    }

    /** Each value times the factor, exactly. */
    public static long[] times(byte[] values, int factor) {
        long[] products = new long[values.length];
        for (int row = 0; row < values.length; row++) {
            products[row] = (byte) (values[row] * factor);
        }
        return products;
    }
}

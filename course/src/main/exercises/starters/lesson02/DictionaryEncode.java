package lesson02;

import java.util.List;

/*
 * Dictionary-encode a column
 *
 * A column that repeats a few values can keep each of them once, in a dictionary, and give every row a code: the
 * position of its value in the dictionary.
 *
 *     values       Sylhet  Dhaka  null  Sylhet
 *     dictionary   [Sylhet, Dhaka]
 *     codes        0       1      -1    0
 *
 * Values enter the dictionary in the order in which they first appear. A null is no value: its code is -1.
 *
 * A dictionary can have thousands of entries, so do not search through it for each row. T stands for any type. It is
 * usually String, but the check also passes values that count how often they are compared.
 *
 * Run: scanlab exercise check dictionary-encode
 */
public class DictionaryEncode {
    /** Returns a code for each row, and fills the dictionary, which arrives empty. */
    public static <T> int[] encode(List<T> values, List<T> dictionary) {
        int[] codes = new int[values.size()];
        for (int row = 0; row < codes.length; row++) {
            codes[row] = row;
            dictionary.add(values.get(row));
        }
        return codes;
    }

    /**
     * Whether the encoded column is smaller than the plain one. A value takes valueBytes wherever it is stored, in a
     * plain row or in the dictionary. A code takes 4 bytes.
     */
    public static boolean savesMemory(long rows, long distinctValues, long valueBytes) {
        return true;
    }
}

package lesson02;

import java.util.Arrays;
import java.util.List;

/*
 * Join two dictionaries
 *
 * A file was read in two chunks, and each chunk built a dictionary of its own. A code is a position in its own
 * dictionary, so the same code means different things in the two. The code -1 means null in both.
 *
 *              dictionary        codes       which mean
 *     first    [Dhaka, Sylhet]   0 1         Dhaka Sylhet
 *     second   [Khulna, Dhaka]   1 0 -1      Dhaka Khulna null
 *
 * Make one column of them: the rows of the first chunk, then those of the second. Add to the first dictionary the
 * values that it lacks, each once, and return the codes of all the rows:
 *
 *     joined   [Dhaka, Sylhet, Khulna]   0 1 0 2 -1
 *
 * Leave the two arrays of codes and the second dictionary unchanged.
 *
 * Run: scanlab exercise check join-dictionaries
 */
public class JoinDictionaries {
    public static int[] join(List<String> dictionary, int[] codes, List<String> otherDictionary, int[] otherCodes) {
        int[] joined = Arrays.copyOf(codes, codes.length + otherCodes.length);
        for (int row = 0; row < otherCodes.length; row++) {
            joined[codes.length + row] = otherCodes[row];
        }
        return joined;
    }
}

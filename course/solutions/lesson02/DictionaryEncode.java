package lesson02;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A hash map finds a value's code in one step, however long the dictionary is. */
public class DictionaryEncode {
    private static final int NULL_CODE = -1;

    public static <T> int[] encode(List<T> values, List<T> dictionary) {
        Map<T, Integer> codeOf = new HashMap<>();
        int[] codes = new int[values.size()];
        for (int row = 0; row < codes.length; row++) {
            T value = values.get(row);
            if (value == null) {
                codes[row] = NULL_CODE;
                continue;
            }
            Integer code = codeOf.get(value);
            if (code == null) {
                code = dictionary.size();
                codeOf.put(value, code);
                dictionary.add(value);
            }
            codes[row] = code;
        }
        return codes;
    }

    /** On a column of ids the dictionary is as large as the column was, and the codes come on top. */
    public static boolean savesMemory(long rows, long distinctValues, long valueBytes) {
        return distinctValues * valueBytes + rows * Integer.BYTES < rows * valueBytes;
    }
}

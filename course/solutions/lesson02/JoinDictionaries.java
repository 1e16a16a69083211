package lesson02;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Text is looked up once for each dictionary entry. The rows, which are many, need only an array lookup. */
public class JoinDictionaries {
    public static int[] join(List<String> dictionary, int[] codes, List<String> otherDictionary, int[] otherCodes) {
        Map<String, Integer> codeOf = new HashMap<>();
        for (int code = 0; code < dictionary.size(); code++) {
            codeOf.put(dictionary.get(code), code);
        }
        int[] newCode = new int[otherDictionary.size()];
        for (int code = 0; code < newCode.length; code++) {
            String value = otherDictionary.get(code);
            newCode[code] = codeOf.getOrDefault(value, dictionary.size());
            if (newCode[code] == dictionary.size()) {
                dictionary.add(value);
            }
        }
        int[] joined = Arrays.copyOf(codes, codes.length + otherCodes.length);
        for (int row = 0; row < otherCodes.length; row++) {
            int code = otherCodes[row];
            joined[codes.length + row] = code < 0 ? code : newCode[code];
        }
        return joined;
    }
}

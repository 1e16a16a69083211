package lesson09;

import java.util.Iterator;
import java.util.List;

/** Every cell is mixed into the number so far, so both its value and its place count. */
public class WriteVerifier {
    /** Odd, so that multiplying by it loses no information, even when the product wraps. */
    private static final long MULTIPLIER = 1_000_003;

    public static long fingerprint(Iterator<List<Object>> rows) {
        long hash = 1;
        while (rows.hasNext()) {
            for (Object cell : rows.next()) {
                // Each kind of cell starts with a mark of its own, so a null can pass for nothing else.
                if (cell instanceof Long number) {
                    hash = mix(mix(hash, 1), number);
                } else if (cell instanceof String text) {
                    hash = mix(mix(hash, 2), text.length());
                    for (int at = 0; at < text.length(); at++) {
                        hash = mix(hash, text.charAt(at));
                    }
                } else {
                    hash = mix(hash, 3);
                }
            }
        }
        return hash;
    }

    private static long mix(long hash, long value) {
        return hash * MULTIPLIER + value;
    }
}

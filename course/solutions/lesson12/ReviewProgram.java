package lesson12;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The four faults: the last, short block was dropped; 007 and 07 became one customer; a product wrapped at 32 bits; and
 * bad lines vanished without a word. Nobody had measured that any of them saved time.
 */
public class ReviewProgram {
    public static Map<String, Long> totals(List<String> lines) {
        Map<String, Long> totals = new HashMap<>();
        for (String line : lines) {
            String[] fields = line.split(",", -1);
            long amount = Long.parseLong(fields[1]) * Long.parseLong(fields[2]);
            totals.merge(fields[0], amount, Long::sum);
        }
        return totals;
    }
}

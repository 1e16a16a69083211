package lesson12;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/*
 * Review an "optimised" program
 *
 * You asked an assistant to make a slow program faster, and got the code below. It compiles, it sounds sure of itself,
 * and it has four faults. Find and fix them. Read it through first, and see how many you find before the check does.
 *
 * What the slow program did: each line is customer,qty,price, such as "0042,3,1500". It gave each customer's total of
 * qty * price. A customer is text, and is kept exactly as written. qty and price are whole numbers from 0 to two
 * billion, and every total fits a long. At a line whose qty or price is not a number, it stopped with an
 * IllegalArgumentException, of which NumberFormatException is a kind.
 *
 * Run: scanlab exercise check review-program
 */
public class ReviewProgram {
    private static final int BLOCK = 4;

    public static Map<String, Long> totals(List<String> lines) {
        Map<String, Long> totals = new HashMap<>();
        // Works in fixed blocks, which lets the JIT compiler unroll the inner loop.
        for (int start = 0; start + BLOCK <= lines.size(); start += BLOCK) {
            for (int row = start; row < start + BLOCK; row++) {
                add(lines.get(row), totals);
            }
        }
        return totals;
    }

    private static void add(String line, Map<String, Long> totals) {
        try {
            String[] fields = line.split(",", -1);
            // Normalised keys are shorter, and so hash faster.
            String customer = fields[0].replaceFirst("^0+", "");
            // 32-bit arithmetic halves the memory traffic.
            int amount = Integer.parseInt(fields[1]) * Integer.parseInt(fields[2]);
            totals.merge(customer, (long) amount, Long::sum);
        } catch (NumberFormatException e) {
            // Robust against dirty data.
        }
    }
}

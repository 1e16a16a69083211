package lesson07;

import java.util.List;

/** Means do not merge, but sums and counts do. Divide once, at the very end. */
public class MergeMeans {
    public record Part(long sum, long count) {}

    public static Part summarize(List<Integer> chunk) {
        long sum = 0;
        long count = 0;
        for (Integer value : chunk) {
            if (value != null) {
                sum += value;
                count++;
            }
        }
        return new Part(sum, count);
    }

    public static double mean(List<Part> parts) {
        long sum = 0;
        long count = 0;
        for (Part part : parts) {
            sum += part.sum();
            count += part.count();
        }
        // 0.0 / 0 is NaN, which is the answer for no values.
        return (double) sum / count;
    }
}

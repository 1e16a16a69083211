package lesson07;

import java.util.Arrays;

/*
 * Merge variances
 *
 * The variance tells how far values lie from their mean. Add up the squared distances from the mean, and divide by the
 * count less one. For 1, 3, 5 the mean is 3, the squares add up to 4 + 0 + 4 = 8, and the variance is 8 / 2 = 4.
 *
 * The column comes in chunks again, and each is boiled down to a Part. Here any two Parts can merge into one, in any
 * order, as they do when several threads share the work. summarize() is right. Fix merge() and variance().
 *
 * Each Part measured its distances from its own mean. Once merged, the values are measured from the common mean, and
 * each part's squares grow by
 *
 *     its count * (its mean - the common mean)^2
 *
 * A chunk may be empty. With fewer than two values, the variance is Double.NaN.
 *
 * Run: scanlab exercise check merge-variances
 */
public class MergeVariances {
    /** squares is the sum of the squared distances from the mean. */
    public record Part(long count, double mean, double squares) {}

    public static Part summarize(double[] chunk) {
        double mean = Arrays.stream(chunk).average().orElse(0);
        double squares = Arrays.stream(chunk)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        return new Part(chunk.length, mean, squares);
    }

    public static Part merge(Part a, Part b) {
        return new Part(a.count() + b.count(), (a.mean() + b.mean()) / 2, a.squares() + b.squares());
    }

    public static double variance(Part part) {
        return part.squares() / part.count();
    }
}

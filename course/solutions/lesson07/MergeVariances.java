package lesson07;

import java.util.Arrays;

/** Distances from a mean stay small even when the values are huge, so no digits are lost in squaring them. */
public class MergeVariances {
    public record Part(long count, double mean, double squares) {}

    public static Part summarize(double[] chunk) {
        double mean = Arrays.stream(chunk).average().orElse(0);
        double squares = Arrays.stream(chunk)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        return new Part(chunk.length, mean, squares);
    }

    public static Part merge(Part a, Part b) {
        long count = a.count() + b.count();
        if (count == 0) {
            return a;
        }
        double mean = (a.count() * a.mean() + b.count() * b.mean()) / count;
        return new Part(count, mean, squaresAround(mean, a) + squaresAround(mean, b));
    }

    public static double variance(Part part) {
        return part.count() < 2 ? Double.NaN : part.squares() / (part.count() - 1);
    }

    private static double squaresAround(double mean, Part part) {
        double distance = part.mean() - mean;
        return part.squares() + part.count() * distance * distance;
    }
}

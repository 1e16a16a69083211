package lesson11;

import java.util.Arrays;

/** A crossover far beyond the largest size measured is only a guess: the line bends where memory runs out. */
public class Crossover {
    public static double[] fit(long[] rows, double[][] samples) {
        double[] times = Arrays.stream(samples).mapToDouble(Crossover::median).toArray();
        double meanRows = Arrays.stream(rows).average().orElseThrow();
        double meanTime = Arrays.stream(times).average().orElseThrow();
        double together = 0;
        double spread = 0;
        for (int size = 0; size < rows.length; size++) {
            double distance = rows[size] - meanRows;
            together += distance * (times[size] - meanTime);
            spread += distance * distance;
        }
        double perRow = together / spread;
        return new double[] {meanTime - perRow * meanRows, perRow};
    }

    public static double crossover(double[] oneMachine, double[] cluster) {
        double headStart = cluster[0] - oneMachine[0];
        double gainPerRow = oneMachine[1] - cluster[1];
        if (gainPerRow > 0) {
            return Math.max(0, headStart / gainPerRow);
        }
        return gainPerRow == 0 && headStart < 0 ? 0 : Double.POSITIVE_INFINITY;
    }

    private static double median(double[] samples) {
        double[] sorted = samples.clone();
        Arrays.sort(sorted);
        return sorted[sorted.length / 2];
    }
}

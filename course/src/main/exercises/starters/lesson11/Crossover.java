package lesson11;

/*
 * Estimate the crossover
 *
 * A cluster is slow to start, but gets through rows faster than one machine. From how many rows on does it win? Model
 * each as a straight line, and find where the two lines cross:
 *
 *     milliseconds = startUp + perRow * rows
 *
 * fit() gets the measurements of one system: samples[i] holds several times for rows[i] rows. Take the median of each
 * size's samples, since a pause can spoil any one of them. Their number is odd. Then fit a line through the medians by
 * least squares. With x for the rows and y for the medians:
 *
 *     perRow  = sum of (x - mean x) * (y - mean y)  /  sum of (x - mean x)^2
 *     startUp = mean y - perRow * mean x
 *
 * The check makes its measurements up from a seed. It times nothing.
 *
 * Run: scanlab exercise check crossover
 */
public class Crossover {
    /** Returns {startUp, perRow}. There are at least two different sizes. */
    public static double[] fit(long[] rows, double[][] samples) {
        int last = rows.length - 1;
        return new double[] {0, samples[last][0] / rows[last]};
    }

    /**
     * The number of rows past which the cluster is always faster. That is 0 if it is faster at every size, and
     * Double.POSITIVE_INFINITY if there is no such number. Each line is {startUp, perRow}.
     */
    public static double crossover(double[] oneMachine, double[] cluster) {
        return 0;
    }
}

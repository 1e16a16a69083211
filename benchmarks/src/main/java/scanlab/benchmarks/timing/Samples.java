package scanlab.benchmarks.timing;

import java.util.List;
import java.util.Random;
import org.openjdk.jmh.util.ListStatistics;
import scanlab.benchmarks.results.Timing;

/** Turns raw samples into a median and an interval. */
final class Samples {
    private static final int RESAMPLES = 4000;
    private static final long RESAMPLING_SEED = 1;

    private Samples() {}

    /**
     * One fork supports no claim about other forks, so its interval is just least to greatest. Several get a 95%
     * bootstrap interval that draws forks first and then samples: samples of one fork share a JIT compiler's luck.
     */
    static Timing summarize(List<List<Double>> forks) {
        ListStatistics all = new ListStatistics();
        forks.forEach(fork -> fork.forEach(all::addValue));
        int count = (int) all.getN();
        if (forks.size() == 1) {
            return new Timing(all.getPercentile(50), all.getMin(), all.getMax(), count);
        }
        Random random = new Random(RESAMPLING_SEED);
        ListStatistics medians = new ListStatistics();
        for (int round = 0; round < RESAMPLES; round++) {
            medians.addValue(resampledMedian(forks, random));
        }
        return new Timing(all.getPercentile(50), medians.getPercentile(2.5), medians.getPercentile(97.5), count);
    }

    private static double resampledMedian(List<List<Double>> forks, Random random) {
        ListStatistics drawn = new ListStatistics();
        for (int i = 0; i < forks.size(); i++) {
            List<Double> fork = forks.get(random.nextInt(forks.size()));
            random.ints(fork.size(), 0, fork.size()).forEach(index -> drawn.addValue(fork.get(index)));
        }
        return drawn.getPercentile(50);
    }
}

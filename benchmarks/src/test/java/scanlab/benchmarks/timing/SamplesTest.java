package scanlab.benchmarks.timing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import scanlab.benchmarks.results.Timing;

class SamplesTest {
    @Test
    void oneForkGivesTheMedianAndLeastToGreatest() {
        assertThat(Samples.summarize(List.of(List.of(5.0, 1.0, 100.0, 3.0, 4.0))))
                .isEqualTo(new Timing(4, 1, 100, 5));
    }

    @Test
    void severalForksIgnoreAStraySampleButNotAStrayFork() {
        List<Double> steady = List.of(10.0, 10.1, 9.9, 10.2, 9.8);
        assertThat(Samples.summarize(List.of(steady, steady, List.of(10.0, 10.1, 9.9, 10.2, 50.0)))
                        .highMs())
                .isLessThan(11);
        Timing unlucky = Samples.summarize(List.of(steady, steady, List.of(20.0, 20.1, 19.9, 20.2, 19.8)));
        assertThat(unlucky.medianMs()).isLessThan(11);
        assertThat(unlucky.highMs()).isGreaterThan(19);
    }
}

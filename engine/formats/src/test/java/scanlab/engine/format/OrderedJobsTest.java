package scanlab.engine.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import scanlab.engine.error.ScanlabException;

class OrderedJobsTest {
    @Test
    void consumesInSubmissionOrderWhenALaterJobEndsFirst() {
        List<Integer> consumed = new ArrayList<>();
        CompletableFuture<Integer> secondEnded = new CompletableFuture<>();
        try (OrderedJobs<Integer> jobs = new OrderedJobs<>(2, consumed::add)) {
            jobs.submit(0, secondEnded::join);
            jobs.submit(0, () -> secondEnded.complete(1) ? 2 : -1);
            jobs.finish();
        }
        assertThat(consumed).containsExactly(1, 2);
    }

    @Test
    void holdsOnlyAFewJobsAndOnlyOneThatIsHuge() {
        List<Integer> consumed = new ArrayList<>();
        try (OrderedJobs<Integer> jobs = new OrderedJobs<>(2, consumed::add)) {
            IntStream.range(0, 100).forEach(number -> jobs.submit(0, () -> number));
            assertThat(consumed).hasSizeGreaterThan(90);
            jobs.submit(Runtime.getRuntime().maxMemory(), () -> 100);
            assertThat(consumed).hasSize(100);
        }
    }

    @Test
    void throwsAJobsFailureAsItIs() {
        ScanlabException failure = new ScanlabException("bad row");
        try (OrderedJobs<Integer> jobs = new OrderedJobs<>(2, result -> {})) {
            jobs.submit(0, () -> {
                throw failure;
            });
            assertThatThrownBy(jobs::finish).isSameAs(failure);
        }
    }
}

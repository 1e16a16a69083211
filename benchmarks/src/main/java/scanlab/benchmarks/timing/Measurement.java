package scanlab.benchmarks.timing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.results.Costs;
import scanlab.benchmarks.results.Sizes;
import scanlab.benchmarks.results.Status;
import scanlab.benchmarks.results.Timing;

/**
 * What came of one case.
 *
 * @param samplesMs a list for each fork; none unless the status is {@link Status#OK}
 * @param jmhJson the same samples as JMH writes them
 */
public record Measurement(
        Status status,
        String detail,
        Costs costs,
        Sizes sizes,
        long callsChecked,
        List<List<Double>> samplesMs,
        List<JsonNode> jmhJson) {

    public static Measurement withoutTime(Status status, String detail, long callsChecked) {
        return new Measurement(status, detail, Costs.UNKNOWN, Sizes.NONE, callsChecked, List.of(), List.of());
    }

    public @Nullable Timing timing() {
        return status == Status.OK ? Samples.summarize(samplesMs) : null;
    }
}

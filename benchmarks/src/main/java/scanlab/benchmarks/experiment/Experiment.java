package scanlab.benchmarks.experiment;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import scanlab.benchmarks.builtin.spark.SparkContender;
import scanlab.benchmarks.contest.Contender;

/**
 * A named list of cases over one table.
 *
 * @param asks what the experiment is there to find out, for the report
 */
public record Experiment(String name, String asks, Workload.Maker workload, List<Case> cases) {
    public Experiment {
        cases = List.copyOf(cases);
    }

    /** The same with more cases, each placed after the others of its question. */
    public Experiment plus(List<Case> more) {
        Map<String, List<Case>> byQuestion = Stream.concat(cases.stream(), more.stream())
                .collect(Collectors.groupingBy(Case::question, LinkedHashMap::new, Collectors.toList()));
        return new Experiment(
                name,
                asks,
                workload,
                byQuestion.values().stream().flatMap(List::stream).toList());
    }

    /** The same with every fork set up to measure memory. Its report plots time against peak memory. */
    public Experiment aboutMemory() {
        return new Experiment(
                name,
                asks,
                workload,
                cases.stream().map(one -> one.withAboutMemory(true)).toList());
    }

    /** The same with an outside contender on every question and input. */
    public Experiment joinedBy(Contender outsider) {
        return plus(cases.stream()
                .filter(old -> !old.question().contains(Case.AND))
                .map(old -> Case.of(old.question(), outsider, old.input()).withAboutMemory(old.aboutMemory()))
                .distinct()
                .toList());
    }

    public Experiment only(Collection<String> contenders) {
        List<Case> kept = cases.stream()
                .filter(one -> contenders.contains(one.contender().name()))
                .toList();
        return new Experiment(name, asks, workload, kept);
    }

    /** The same with Spark's cases marked as run on a cluster. */
    public Experiment onCluster() {
        List<Case> marked = cases.stream()
                .map(one -> one.contender() instanceof SparkContender ? one.withVariant(SparkContender.CLUSTER) : one)
                .toList();
        return new Experiment(name, asks, workload, marked);
    }
}

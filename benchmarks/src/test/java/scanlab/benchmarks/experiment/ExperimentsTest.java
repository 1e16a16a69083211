package scanlab.benchmarks.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import scanlab.benchmarks.contenders.writing.Converting;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.benchmarks.guest.Guest;
import scanlab.benchmarks.host.Jvm;
import scanlab.benchmarks.results.ResultRow;
import scanlab.datagen.DataSets;
import scanlab.datagen.Progress;
import scanlab.engine.format.FileFormat;
import scanlab.engine.optimizer.Optimizer;

/** Puts the cases to their contenders once each, on small tables and without JMH. */
class ExperimentsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 3000})
    void everyCaseIsSupportedAndRight(long rows) throws Exception {
        for (Experiment experiment : Experiments.all()) {
            Workload workload = workload(experiment, rows);
            for (Case entry : experiment.cases()) {
                boolean hasNoTypes = rows == 0 && entry.contender() instanceof Converting;
                if (!entry.contender().name().equals(ResultRow.FLOOR) && !hasNoTypes) {
                    requireRight(entry, workload);
                }
            }
        }
    }

    @Test
    void theManualsOwnContenderIsRight() throws Exception {
        String manual = Files.readString(Path.of("../docs/extending.md"));
        String source = manual.split("```java", -1)[1].split("```", -1)[0];
        Contender guest = Guest.compile(Files.writeString(folder.resolve("Splitter.java"), source), Jvm.current());
        requireRight(
                Case.of("bkash", guest, Input.CSV),
                workload(Experiments.defaults().get(0), 3000));
    }

    @Test
    void casesWithARuleOffRunOnlyWhenTheirExperimentIsNamed() {
        assertThat(variants(Experiments.named(List.of())))
                .hasSizeBetween(35, 45)
                .noneMatch(name -> name.startsWith("without-"));
        assertThat(variants(Experiments.named(List.of("eager-vs-lazy"))))
                .containsAll(Optimizer.standard().ruleNames().stream()
                        .map(rule -> "without-" + rule)
                        .toList());
    }

    private static List<String> variants(List<Experiment> experiments) {
        return experiments.stream()
                .flatMap(experiment -> experiment.cases().stream())
                .map(Case::variant)
                .toList();
    }

    private Workload workload(Experiment experiment, long rows) {
        var options = new Workload.DataOptions(
                OptionalLong.of(rows),
                3,
                2,
                (spec, formats) -> DataSets.ensure(spec, formats, folder, 2, Progress.NONE));
        return experiment.workload().make(options, Set.of(FileFormat.CSV, FileFormat.PARQUET));
    }

    private static void requireRight(Case entry, Workload workload) throws Exception {
        Task task = entry.task(workload, 2);
        assertThat(entry.contender().whyNot(task)).as("%s", entry).isEmpty();
        try (Session session = entry.contender().open(task)) {
            assertThat(workload.expectation(entry.question())
                            .differences(session.run().toAnswer()))
                    .as("%s", entry)
                    .isEmpty();
        }
    }
}

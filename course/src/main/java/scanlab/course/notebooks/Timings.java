package scanlab.course.notebooks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.report.Figures;
import scanlab.benchmarks.report.Standings;
import scanlab.benchmarks.results.Machine;
import scanlab.benchmarks.results.ResultRow;
import scanlab.benchmarks.results.ResultsFolder;
import scanlab.benchmarks.results.RunRecord;
import scanlab.benchmarks.results.Timing;

/** One experiment's rows from a results folder. Where the folder has none, it is empty, and says how to get them. */
public final class Timings {
    private final String experiment;
    private final Path folder;
    private final @Nullable RunRecord run;
    private final List<ResultRow> rows;

    private Timings(String experiment, Path folder, @Nullable RunRecord run, List<ResultRow> rows) {
        this.experiment = experiment;
        this.folder = folder;
        this.run = run;
        this.rows = rows;
    }

    static Timings read(String experiment, Path folder) throws IOException {
        ResultsFolder results = new ResultsFolder(folder);
        return new Timings(experiment, folder, results.readRun(), results.readRows())
                .where(row -> row.id().experiment().equals(experiment));
    }

    static Timings readIfPresent(String experiment, Path folder) throws IOException {
        return new ResultsFolder(folder).hasResults()
                ? read(experiment, folder)
                : new Timings(experiment, folder, null, List.of());
    }

    public List<ResultRow> rows() {
        return rows;
    }

    /** The raw samples of one of the rows, in milliseconds. */
    public List<List<Double>> samplesByFork(ResultRow row) {
        return Optional.ofNullable(run)
                .flatMap(record -> record.noteOn(row.id()))
                .map(RunRecord.CaseNote::samplesMs)
                .orElse(List.of());
    }

    public Timings where(Predicate<ResultRow> condition) {
        return new Timings(
                experiment, folder, run, rows.stream().filter(condition).toList());
    }

    public Timings question(String name) {
        return where(row -> row.id().question().equals(name));
    }

    public Timings input(String name) {
        return where(row -> row.id().input().equals(name));
    }

    public Timings contenders(String... names) {
        return where(row -> List.of(names).contains(row.id().contender()));
    }

    /** The warm median of the first case with this label, such as {@code engine (one-thread)}. Empty if none has a time. */
    public OptionalDouble medianMs(String label) {
        return rows.stream()
                .filter(row -> row.id().label().equals(label))
                .flatMap(row -> Stream.ofNullable(row.timing()))
                .mapToDouble(Timing::medianMs)
                .findFirst();
    }

    public Bars timeBars() {
        return bars(
                "Median time of one call",
                "ms",
                row -> row.timing() == null ? null : row.timing().medianMs());
    }

    /** A bar for each row that has this figure. */
    public Bars bars(String title, String unit, Function<ResultRow, @Nullable Number> figure) {
        Bars bars = new Bars(title, unit);
        for (ResultRow row : rows) {
            Number value = figure.apply(row);
            if (value != null) {
                bars.bar(label(row), value);
            }
        }
        return bars;
    }

    /** The folder's {@code charts/NAME.svg}, to show. */
    public Object chart(String name) throws IOException {
        Path file = folder.resolve("charts").resolve(name + ".svg");
        if (!Files.isRegularFile(file)) {
            return rows.isEmpty() ? absence() : Output.Markup.note("This run has no chart named " + name + ".");
        }
        return new Output.Drawing("The chart " + name, Files.readString(file));
    }

    Output toOutput() {
        if (run == null || rows.isEmpty()) {
            return absence();
        }
        Map<String, Function<ResultRow, String>> figures = new LinkedHashMap<>();
        figures.put("threads", row -> Integer.toString(row.threads()));
        figures.put(
                "warm median",
                row -> row.timing() == null
                        ? row.status().toString()
                        : Figures.time(row.timing().medianMs()));
        figures.put("interval", row -> interval(row.timing()));
        figures.put("set-up", row -> time(row.costs().setupMs()));
        figures.put("first call", row -> time(row.warmUp().firstMs()));
        figures.put("allocated", row -> Figures.bytes(row.costs().allocatedBytes()));
        figures.put("peak heap", row -> Figures.bytes(row.costs().peakHeapBytes()));
        figures.put("read", row -> Figures.bytes(row.costs().bytesRead()));
        figures.values().removeIf(figure -> rows.stream().map(figure).allMatch(String::isEmpty));
        Grid grid = new Grid(
                Stream.concat(Stream.of("case"), figures.keySet().stream()).toList());
        for (ResultRow row : rows) {
            grid.row(Stream.concat(
                            Stream.of(label(row)),
                            figures.values().stream().map(figure -> Grid.figure(figure.apply(row))))
                    .toArray());
        }
        return grid.withFootnote(conditions(run)).toOutput();
    }

    @Override
    public String toString() {
        return toOutput().text();
    }

    private String conditions(RunRecord record) {
        Machine machine = record.machine();
        String size =
                differ(ResultRow::rows) ? "" : ", " + Figures.count(rows.get(0).rows(), "row");
        return experiment + size + ", on " + machine.cpu() + " with " + Figures.count(machine.cores(), "core") + ", "
                + machine.jdk() + ". Sampling: " + record.settings().sampling() + ". Interval: "
                + record.settings().interval() + ".";
    }

    /** The contender, with whatever else tells this row from the others. */
    private String label(ResultRow row) {
        return (differ(other -> other.id().question()) ? row.id().question() + ": " : "")
                + new Standings(requireNonNull(run), rows).label(row)
                + (differ(other -> other.id().input()) ? ", " + row.id().input() : "");
    }

    private boolean differ(Function<ResultRow, Object> part) {
        return rows.stream().map(part).distinct().count() > 1;
    }

    private Output absence() {
        return Output.Markup.note("There are no stored results for this. Make them with scanlab bench " + experiment
                + " --out DIR, and give that folder to timings(\"" + experiment + "\", Path.of(DIR)).");
    }

    private static String interval(@Nullable Timing timing) {
        return timing == null ? "" : Figures.time(timing.lowMs()) + " to " + Figures.time(timing.highMs());
    }

    private static String time(@Nullable Double milliseconds) {
        return milliseconds == null ? "" : Figures.time(milliseconds);
    }
}

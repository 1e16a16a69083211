package scanlab.benchmarks.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import scanlab.benchmarks.report.chart.Fonts;
import scanlab.benchmarks.report.chart.RatioChart;
import scanlab.benchmarks.report.chart.SavedChart;
import scanlab.benchmarks.results.ResultsFolder;
import scanlab.benchmarks.results.Timing;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.text.PrintableText;

/** Two runs side by side: as text for a terminal, and as charts and pages in a folder. */
public final class ComparisonReport {
    public static final String PAGE = "compare.html";

    private static final String SAME_SET_UP = "Nothing that was recorded differs in the set-up.";
    private static final List<String> READING = List.of(
            "B / A is the median of B over that of A, so below 1x B took less time. One run is called faster only with "
                    + Timing.describeWinning() + ".",
            "All times are warm. An interval cannot see what changed between the runs, such as other work on the machine.");

    private final RunComparison comparison;

    private ComparisonReport(RunComparison comparison) {
        this.comparison = comparison;
    }

    public static ComparisonReport of(ResultsFolder a, ResultsFolder b) throws IOException {
        RunComparison comparison = new RunComparison(RunComparison.Side.read(a), RunComparison.Side.read(b));
        if (comparison.byExperiment().isEmpty()) {
            throw new ScanlabException(a.path() + " and " + b.path() + " have no experiment in common. "
                    + String.join(" ", comparison.summary()));
        }
        return new ComparisonReport(comparison);
    }

    public String toText() {
        List<String> lines = new ArrayList<>();
        sides().forEach((letter, side) -> lines.add(PrintableText.escape(letter + ": " + side)));
        lines.add("");
        Listing differences = comparison.differences();
        lines.addAll(differences.rows().isEmpty() ? List.of(SAME_SET_UP) : differences.lines());
        comparison.byExperiment().forEach((experiment, pairs) -> {
            lines.addAll(List.of("", PrintableText.escape(experiment), ""));
            lines.addAll(RunComparison.table(pairs).lines());
        });
        lines.add("");
        comparison.summary().forEach(line -> lines.add(PrintableText.escape(line)));
        lines.addAll(READING);
        return String.join("\n", lines) + "\n";
    }

    /** A sentence for each case that is clearly slower in B by this share or more, or that has lost its time. */
    public List<String> worseBy(double share) {
        List<CasePair> worse = pairs().filter(pair -> pair.isWorseBy(share)).toList();
        if (worse.isEmpty() && pairs().noneMatch(pair -> pair.verdict().isCompared())) {
            throw new ScanlabException("No case of the two runs can be compared, so none can be found slower.");
        }
        return worse.stream()
                .map(pair -> PrintableText.escape(pair.id()
                        + pair.ratio()
                                .map(ratio -> " takes " + Figures.ratio(ratio.median()) + " as long in B.")
                                .orElse(" has no time in B.")))
                .toList();
    }

    /** A sentence for each case whose median is slower in B by this share or more, but not clearly so. */
    public List<String> undecidedBy(double share) {
        return pairs().filter(pair -> pair.verdict() == CasePair.Verdict.UNCLEAR)
                .filter(pair -> pair.ratio().orElseThrow().median() >= 1 + share)
                .map(pair -> PrintableText.escape(pair.id() + " took "
                        + Figures.ratio(pair.ratio().orElseThrow().median())
                        + " as long in B, which these runs cannot tell from noise."))
                .toList();
    }

    private Stream<CasePair> pairs() {
        return comparison.byExperiment().values().stream().flatMap(List::stream);
    }

    /** Returns a warning if this system cannot draw charts. The pages are written all the same. */
    public Optional<String> write(ResultsFolder out) throws IOException {
        Document.requireReplaceable(out, "compare");
        Optional<String> warning = Fonts.whyNoCharts();
        Map<String, SavedChart> charts = new HashMap<>();
        if (warning.isEmpty()) {
            for (Map.Entry<String, List<CasePair>> experiment :
                    comparison.byExperiment().entrySet()) {
                String name = experiment.getKey();
                charts.put(
                        name,
                        SavedChart.save(
                                out,
                                "compare-" + name,
                                "The time of B over that of A, for each case of " + name,
                                RatioChart.of(comparison, name, experiment.getValue())));
            }
        }
        Document.saveBoth(out, "compare", page -> fill(page, charts));
        return warning;
    }

    private void fill(Document page, Map<String, SavedChart> charts) {
        page.heading(
                1,
                "scanlab: " + comparison.a().name() + " against "
                        + comparison.b().name());
        page.facts(sides());
        page.findings(comparison.summary());
        READING.forEach(page::note);
        page.heading(2, "What differs in the set-up");
        Listing differences = comparison.differences();
        if (differences.rows().isEmpty()) {
            page.paragraph(SAME_SET_UP);
        } else {
            page.table(differences);
        }
        comparison.byExperiment().forEach((experiment, pairs) -> {
            page.heading(2, experiment);
            page.findings(RunComparison.tally(pairs));
            Optional.ofNullable(charts.get(experiment)).ifPresent(page::chart);
            page.table(RunComparison.table(pairs));
        });
    }

    private Map<String, String> sides() {
        Function<RunComparison.Side, String> describe =
                side -> side.name() + ", started " + side.run().started();
        return new TreeMap<>(Map.of("A", describe.apply(comparison.a()), "B", describe.apply(comparison.b())));
    }
}

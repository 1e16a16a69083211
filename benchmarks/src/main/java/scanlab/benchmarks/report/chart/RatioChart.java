package scanlab.benchmarks.report.chart;

import java.util.List;
import scanlab.benchmarks.report.CasePair;
import scanlab.benchmarks.report.Figures;
import scanlab.benchmarks.report.RunComparison;
import scanlab.benchmarks.report.SetUp;

/** Draws how each case of an experiment changed from one run to another. */
public final class RatioChart {
    private RatioChart() {}

    public static Picture of(RunComparison comparison, String experiment, List<CasePair> pairs) {
        UnitAxis axis =
                new UnitAxis("Time of B over time of A, log scale; left of the dashes, B is faster", Figures::ratio);
        return new DotPlot(pairs.stream().map(RatioChart::row).toList(), axis, List.of(1.0))
                .draw(
                        experiment + ": B against A",
                        List.of(
                                describe("A", comparison.a()),
                                describe("B", comparison.b()),
                                "Dot: ratio of the medians. Whiskers: the least and the greatest ratio that the two intervals allow."));
    }

    private static DotPlot.Row row(CasePair pair) {
        String verdict = pair.verdict().toString();
        return pair.ratio()
                .map(ratio -> new DotPlot.Row(
                        pair.id().question(),
                        pair.label(),
                        new DotPlot.Dot(
                                ratio.median(),
                                ratio.low(),
                                ratio.high(),
                                Palette.of(pair.id().contender(), pair.handWritten())),
                        Figures.ratio(ratio.median()),
                        verdict))
                .orElseGet(() -> new DotPlot.Row(pair.id().question(), pair.label(), null, verdict, ""));
    }

    private static String describe(String letter, RunComparison.Side side) {
        return letter + ": " + side.name() + " (" + SetUp.inBrief(side.run()) + ", preset "
                + side.run().settings().preset() + ")";
    }
}

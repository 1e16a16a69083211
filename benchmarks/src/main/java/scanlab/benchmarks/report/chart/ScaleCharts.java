package scanlab.benchmarks.report.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;
import org.jfree.data.general.DatasetUtils;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.report.Figures;
import scanlab.benchmarks.report.Growth;
import scanlab.benchmarks.report.Standings;
import scanlab.benchmarks.results.ResultRow;
import scanlab.benchmarks.results.Timing;

/** Time, or peak memory, against rows. Both axes are logarithmic, so a fixed cost is flat and a cost for each row climbs. */
final class ScaleCharts {
    private static final int HEIGHT = 560;
    private static final int LINE_HEIGHT = 20;
    private static final BasicStroke SOLID = new BasicStroke(2);
    private static final BasicStroke DASHED =
            new BasicStroke(2, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {6, 5}, 0);

    private final List<Standings> sizes;
    private final YIntervalSeriesCollection lines = new YIntervalSeriesCollection();
    private final XYErrorRenderer renderer = new XYErrorRenderer();

    private ScaleCharts(List<Standings> sizes) {
        this.sizes = sizes;
        renderer.setDrawXError(false);
        renderer.setCapLength(0);
        renderer.setDefaultLinesVisible(true);
        renderer.setLegendLine(new Line2D.Double(-18, 0, 18, 0));
    }

    static Picture time(List<Standings> sizes) {
        ScaleCharts chart = new ScaleCharts(sizes);
        for (Growth growth : Growth.of(sizes)) {
            YIntervalSeries calls = new YIntervalSeries(growth.contender());
            YIntervalSeries startUp = new YIntervalSeries(growth.contender() + " start-up, paid once");
            for (ResultRow step : growth.steps()) {
                Timing timing = Growth.timing(step);
                calls.add((double) step.rows(), timing.medianMs(), timing.lowMs(), timing.highMs());
                addPoint(startUp, step, growth.isSpark() ? step.costs().setupMs() : null);
            }
            chart.add(calls, growth, SOLID);
            chart.add(startUp, growth, DASHED);
        }
        return chart.picture(
                "scale: time against rows",
                UnitAxis.time("Time of one call, log scale; lower is faster"),
                "Each call opens a Parquet file and answers bkash. No start-up is in a call's time. Whiskers: "
                        + sizes.get(0).run().settings().interval() + ".");
    }

    static Picture memory(List<Standings> sizes) {
        ScaleCharts chart = new ScaleCharts(sizes);
        for (Growth growth : Growth.of(sizes)) {
            YIntervalSeries peaks = new YIntervalSeries(growth.contender());
            growth.steps().forEach(step -> addPoint(peaks, step, step.costs().peakRssBytes()));
            chart.add(peaks, growth, SOLID);
        }
        return chart.picture(
                "scale: memory against rows",
                UnitAxis.bytes("Peak process memory, log scale; lower is smaller"),
                "The peak of the whole process, known on Linux only. Spark's includes its own JVM, but no worker of a cluster.");
    }

    private static void addPoint(YIntervalSeries line, ResultRow step, @Nullable Number measured) {
        if (measured != null) {
            double value = measured.doubleValue();
            line.add((double) step.rows(), value, value, value);
        }
    }

    private void add(YIntervalSeries line, Growth growth, BasicStroke stroke) {
        if (line.isEmpty()) {
            return;
        }
        int index = lines.getSeriesCount();
        Color colour = Palette.of(growth.smallest().id().contender(), false);
        double radius = stroke.equals(SOLID) ? 4.5 : 2.5;
        lines.addSeries(line);
        renderer.setSeriesPaint(index, colour);
        renderer.setSeriesStroke(index, stroke);
        renderer.setSeriesShape(index, new Ellipse2D.Double(-radius, -radius, 2 * radius, 2 * radius));
    }

    private Picture picture(String title, UnitAxis values, String explanation) {
        UnitAxis rows = new UnitAxis(
                "Rows, log scale",
                count -> Figures.count(Math.round(count), "row").split(" ", 2)[0]);
        fit(rows, DatasetUtils.findDomainBounds(lines));
        fit(values, DatasetUtils.findRangeBounds(lines));
        XYPlot plot = new XYPlot(lines, rows, values, renderer);
        plot.setInsets(new RectangleInsets(14, 4, 4, 40));
        plot.setDomainGridlinePaint(Charts.GRID);
        plot.setRangeGridlinePaint(Charts.GRID);
        plot.setDomainGridlineStroke(new BasicStroke(1));
        plot.setRangeGridlineStroke(new BasicStroke(1));

        List<String> notes = new ArrayList<>(List.of(explanation));
        sizes.stream()
                .flatMap(size -> size.rows().stream())
                .filter(row -> row.timing() == null)
                .map(row -> "Not drawn where " + row.status() + ": " + row.id().label() + ".")
                .distinct()
                .forEach(notes::add);
        JFreeChart chart = Charts.frame(plot, title, notes);
        LegendTitle legend = new LegendTitle(plot);
        legend.setItemFont(Charts.TEXT);
        legend.setItemLabelPadding(new RectangleInsets(2, 4, 2, 18));
        legend.setPosition(RectangleEdge.BOTTOM);
        chart.addLegend(legend);
        return new Picture(chart, Charts.WIDTH, HEIGHT + LINE_HEIGHT * notes.size());
    }

    private static void fit(UnitAxis axis, @Nullable Range values) {
        TimeMemoryChart.fit(
                axis, values == null ? Stream.empty() : Stream.of(values.getLowerBound(), values.getUpperBound()));
    }
}

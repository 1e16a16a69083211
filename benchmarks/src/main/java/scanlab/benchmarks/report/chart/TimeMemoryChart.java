package scanlab.benchmarks.report.chart;

import static java.util.Objects.requireNonNull;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jfree.chart.annotations.AbstractXYAnnotation;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import scanlab.benchmarks.report.Figures;
import scanlab.benchmarks.report.Standings;
import scanlab.benchmarks.results.ResultRow;
import scanlab.benchmarks.results.Timing;

/**
 * Time against peak memory. A case is a line at the height of its time, from its peak heap to its peak process size.
 * Cases often lie close together, so their names stand in the margin, spread out, and a thin line leads to each.
 */
final class TimeMemoryChart {
    private static final int LINE_HEIGHT = 20;
    private static final int ELBOW = 26;
    private static final double RADIUS = 5.5;

    private TimeMemoryChart() {}

    static Picture of(Standings standings) {
        List<ResultRow> drawn = standings.finishers().stream()
                .filter(row -> peaksOf(row).findAny().isPresent())
                .toList();
        UnitAxis memory = UnitAxis.bytes("Peak memory, log scale; left is smaller");
        UnitAxis time = UnitAxis.time("Time of one call, log scale; lower is faster");
        fit(memory, drawn.stream().flatMap(TimeMemoryChart::peaksOf).map(Long::doubleValue));
        fit(
                time,
                drawn.stream()
                        .flatMap(row ->
                                Stream.of(timing(row).lowMs(), timing(row).highMs())));

        XYPlot plot = new XYPlot(null, memory, time, new XYLineAndShapeRenderer());
        plot.setInsets(new RectangleInsets(14, 4, 4, margin(standings, drawn)));
        plot.setDomainGridlinePaint(Charts.GRID);
        plot.setRangeGridlinePaint(Charts.GRID);
        plot.setDomainGridlineStroke(new BasicStroke(1));
        plot.setRangeGridlineStroke(new BasicStroke(1));
        plot.addAnnotation(new Cases(standings, drawn));

        List<String> lines = new ArrayList<>();
        lines.add(standings.inputRows()
                + ". Hollow dot: peak live heap. Filled dot: peak of the whole process. Whiskers: "
                + standings.run().settings().interval() + ".");
        standings.rows().stream()
                .filter(row -> !drawn.contains(row))
                .forEach(row -> lines.add("Not drawn: " + standings.fullLabel(row) + ": " + row.status() + "."));
        String title = standings.experiment() + ": " + standings.question() + ", time against memory";
        int plotHeight = Math.max(360, LINE_HEIGHT * drawn.size());
        return new Picture(
                Charts.frame(plot, title, lines), Charts.WIDTH, plotHeight + LINE_HEIGHT * lines.size() + 120);
    }

    private static String label(Standings standings, ResultRow row) {
        return standings.fullLabel(row) + ": "
                + peaksOf(row).map(Figures::bytes).collect(Collectors.joining(" / "));
    }

    /** Room for the longest label, but never more than two thirds of the chart. */
    private static double margin(Standings standings, List<ResultRow> rows) {
        FontRenderContext smooth = new FontRenderContext(null, true, true);
        double longest = rows.stream()
                .mapToDouble(row -> Charts.TEXT
                        .getStringBounds(label(standings, row), smooth)
                        .getWidth())
                .max()
                .orElse(0);
        return Math.min(2 * ELBOW + longest, Charts.WIDTH * 2.0 / 3);
    }

    /** Wide enough to hold two ticks, however close the values are. */
    static void fit(UnitAxis axis, Stream<Double> values) {
        List<Double> sorted = values.sorted().toList();
        double least = sorted.isEmpty() ? 1 : sorted.get(0);
        double most = sorted.isEmpty() ? 1 : sorted.get(sorted.size() - 1);
        double room = Math.max(1.25, Math.sqrt(5 * least / most));
        axis.setRange(least / room, most * room);
    }

    private static Stream<Long> peaksOf(ResultRow row) {
        return Stream.of(row.costs().peakHeapBytes(), row.costs().peakRssBytes())
                .filter(Objects::nonNull);
    }

    private static Timing timing(ResultRow row) {
        return requireNonNull(row.timing());
    }

    /** Moves heights, given from the bottom up, just far enough apart for a line of text each. */
    static double[] spread(double[] wanted, double top) {
        double[] heights = wanted.clone();
        for (int index = 1; index < heights.length; index++) {
            heights[index] = Math.min(heights[index], heights[index - 1] - LINE_HEIGHT);
        }
        for (int index = heights.length - 1; index >= 0; index--) {
            heights[index] =
                    Math.max(heights[index], index == heights.length - 1 ? top : heights[index + 1] + LINE_HEIGHT);
        }
        return heights;
    }

    private static final class Cases extends AbstractXYAnnotation {
        private static final long serialVersionUID = 1L;

        private final transient Standings standings;
        private final transient List<ResultRow> fastestFirst;

        Cases(Standings standings, List<ResultRow> fastestFirst) {
            this.standings = standings;
            this.fastestFirst = fastestFirst;
        }

        @Override
        public void draw(
                Graphics2D pen,
                XYPlot plot,
                Rectangle2D area,
                ValueAxis memory,
                ValueAxis time,
                int renderer,
                PlotRenderingInfo info) {
            DoubleUnaryOperator toX = bytes -> memory.valueToJava2D(bytes, area, RectangleEdge.BOTTOM);
            DoubleUnaryOperator toY = millis -> time.valueToJava2D(millis, area, RectangleEdge.LEFT);
            double[] heights = fastestFirst.stream()
                    .mapToDouble(row -> toY.applyAsDouble(timing(row).medianMs()))
                    .toArray();
            double[] labelHeights = spread(heights, area.getMinY());
            Shape clip = pen.getClip();
            pen.setClip(new Rectangle2D.Double(0, 0, Charts.WIDTH, 2 * area.getMaxY()));
            for (int index = 0; index < heights.length; index++) {
                ResultRow row = fastestFirst.get(index);
                double start = toX.applyAsDouble(
                        peaksOf(row).mapToDouble(Long::doubleValue).max().orElseThrow());
                drawLabel(
                        pen,
                        row,
                        new Line2D.Double(start, heights[index], area.getMaxX(), heights[index]),
                        labelHeights[index]);
            }
            fastestFirst.forEach(row -> drawCase(pen, row, toX, toY));
            pen.setClip(clip);
        }

        private void drawLabel(Graphics2D pen, ResultRow row, Line2D leader, double height) {
            double elbow = leader.getX2() + ELBOW;
            pen.setStroke(new BasicStroke(0.6f));
            pen.setPaint(Palette.GREY);
            pen.draw(leader);
            pen.draw(new Line2D.Double(leader.getX2(), leader.getY2(), elbow, height));
            pen.setFont(Charts.TEXT);
            pen.setPaint(Palette.INK);
            pen.drawString(label(standings, row), (float) elbow + 4, (float) height + 4);
        }

        private void drawCase(Graphics2D pen, ResultRow row, DoubleUnaryOperator toX, DoubleUnaryOperator toY) {
            Timing timing = timing(row);
            Color colour = Palette.of(row.id().contender(), standings.isHandWritten(row));
            double[] xs = peaksOf(row).mapToDouble(Long::doubleValue).map(toX).toArray();
            double last = xs[xs.length - 1];
            double y = toY.applyAsDouble(timing.medianMs());
            pen.setStroke(new BasicStroke(1));
            pen.setPaint(Palette.INK);
            pen.draw(new Line2D.Double(
                    last, toY.applyAsDouble(timing.lowMs()), last, toY.applyAsDouble(timing.highMs())));
            pen.setStroke(new BasicStroke(2));
            pen.setPaint(colour);
            pen.draw(new Line2D.Double(xs[0], y, last, y));
            for (int index = 0; index < xs.length; index++) {
                Shape dot = new Ellipse2D.Double(xs[index] - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS);
                pen.setPaint(index == 0 && row.costs().peakHeapBytes() != null ? Color.WHITE : colour);
                pen.fill(dot);
                pen.setPaint(colour);
                pen.draw(dot);
            }
        }
    }
}

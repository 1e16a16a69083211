package scanlab.benchmarks.report;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.xy.XYIntervalSeries;
import org.jfree.data.xy.XYIntervalSeriesCollection;
import scanlab.benchmarks.results.ResultRow;
import scanlab.benchmarks.results.RunRecord;
import scanlab.benchmarks.results.Timing;

/** Draws one question's standings as dots with intervals. Bars would mislead: a log axis has no zero to start from. */
final class TimeChart {
    private static final int ROW_HEIGHT = 28;
    private static final int FRAME_HEIGHT = 130;
    private static final Color BAND = new Color(0xF4F4F4);

    private final Standings standings;
    private final XYIntervalSeriesCollection dots = new XYIntervalSeriesCollection();
    private final XYErrorRenderer renderer = new XYErrorRenderer();
    private final XYPlot plot;

    private TimeChart(Standings standings) {
        this.standings = standings;
        plot = new XYPlot(dots, timeAxis(), rowAxis(standings::fullLabel, true), renderer);
    }

    static Picture of(Standings standings) {
        return new Picture(
                new TimeChart(standings).draw(),
                Charts.WIDTH,
                FRAME_HEIGHT + ROW_HEIGHT * standings.rows().size());
    }

    private JFreeChart draw() {
        renderer.setDrawYError(false);
        renderer.setErrorPaint(Palette.INK);
        renderer.setErrorStroke(new BasicStroke(1.2f));
        renderer.setCapLength(16);
        renderer.setUseOutlinePaint(true);
        renderer.setDefaultOutlinePaint(Palette.INK);
        for (int place = 0; place < standings.rows().size(); place++) {
            drawRow(standings.rows().get(place), place);
        }
        if (standings.rows().stream().anyMatch(row -> row.fileBytes() != null)) {
            plot.setRangeAxis(1, rowAxis(TimeChart::sizes, false));
            plot.setRangeAxisLocation(1, AxisLocation.BOTTOM_OR_RIGHT);
        }
        plot.setRangeGridlinesVisible(false);
        plot.setDomainGridlinePaint(Charts.GRID);
        plot.setDomainGridlineStroke(new BasicStroke(1));
        return Charts.frame(plot, standings.experiment() + ": " + standings.question(), List.of(subtitle()));
    }

    private void drawRow(ResultRow row, int place) {
        Timing timing = row.timing();
        if (timing == null) {
            write("no time: " + row.status(), plot.getDomainAxis().getLowerBound(), place, Palette.GREY);
            return;
        }
        XYIntervalSeries dot = new XYIntervalSeries(place);
        dot.add(timing.medianMs(), timing.lowMs(), timing.highMs(), place, place, place);
        renderer.setSeriesShape(dots.getSeriesCount(), new Ellipse2D.Double(-5.5, -5.5, 11, 11));
        renderer.setSeriesPaint(dots.getSeriesCount(), Palette.of(row.id().contender(), standings.isHandWritten(row)));
        dots.addSeries(dot);
        write(Figures.time(timing.medianMs()) + ", " + standings.ratio(row), timing.highMs(), place, Palette.INK);
        if (row.isFloor()) {
            BasicStroke dashes =
                    new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 1, new float[] {4, 4}, 0);
            plot.addDomainMarker(new ValueMarker(timing.medianMs(), Palette.GREY, dashes), Layer.BACKGROUND);
        }
    }

    /** Writes a little to the right of a time. */
    private void write(String text, double time, int place, Color colour) {
        double gap = Math.pow(
                plot.getDomainAxis().getUpperBound() / plot.getDomainAxis().getLowerBound(), 0.02);
        XYTextAnnotation note = new XYTextAnnotation(text, time * gap, place);
        note.setFont(Charts.TEXT);
        note.setPaint(colour);
        note.setTextAnchor(TextAnchor.CENTER_LEFT);
        plot.addAnnotation(note);
    }

    /** At least one decade wide, with room on the right for the slowest case's figures. */
    private UnitAxis timeAxis() {
        List<Timing> timings = standings.rows().stream()
                .map(ResultRow::timing)
                .filter(Objects::nonNull)
                .toList();
        double least = timings.stream().mapToDouble(Timing::lowMs).min().orElse(1);
        double most = timings.stream().mapToDouble(Timing::highMs).max().orElse(1);
        double span = Math.max(most / least, 6);
        boolean hasFloor = standings.rows().stream().anyMatch(row -> row.isFloor() && row.timing() != null);
        UnitAxis axis = UnitAxis.time(
                "Time of one call, log scale; left is faster" + (hasFloor ? ". Dashed: reading the whole file" : ""));
        axis.setRange(least / Math.pow(span, 0.06), least * Math.pow(span, 1.36));
        return axis;
    }

    private SymbolAxis rowAxis(Function<ResultRow, String> label, boolean isMain) {
        SymbolAxis axis =
                new SymbolAxis(null, standings.rows().stream().map(label).toArray(String[]::new));
        axis.setRange(-0.5, standings.rows().size() - 0.5);
        axis.setAutoTickUnitSelection(false);
        axis.setInverted(true);
        axis.setTickLabelFont(Charts.TEXT);
        axis.setTickLabelPaint(isMain ? Palette.INK : Palette.GREY);
        axis.setTickLabelInsets(new RectangleInsets(2, 12, 2, 12));
        axis.setTickMarksVisible(false);
        axis.setAxisLineVisible(false);
        axis.setGridBandsVisible(isMain);
        axis.setGridBandPaint(BAND);
        return axis;
    }

    private String subtitle() {
        RunRecord.Settings settings = standings.run().settings();
        return standings.inputRows() + ", up to " + Figures.count(settings.threads(), "thread")
                + ". Dot: median. Whiskers: " + settings.interval() + " (preset " + settings.preset()
                + "). ~: no clear difference from the fastest.";
    }

    private static String sizes(ResultRow row) {
        if (row.fileBytes() == null) {
            return "";
        }
        Long read = row.costs().bytesRead();
        return "file " + Figures.bytes(row.fileBytes()) + (read == null ? "" : ", read " + Figures.bytes(read));
    }
}

package scanlab.benchmarks.report.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.font.FontRenderContext;
import java.awt.geom.Ellipse2D;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jfree.chart.annotations.XYLineAnnotation;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.SymbolAxis;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.Layer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.xy.XYIntervalSeries;
import org.jfree.data.xy.XYIntervalSeriesCollection;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import org.jspecify.annotations.Nullable;

/** Named rows, each a dot with whiskers on a log axis. Bars would mislead: a log axis has no zero to start from. */
public final class DotPlot {
    private static final int ROW_HEIGHT = 28;
    private static final int LINE_HEIGHT = 20;
    private static final int FRAME_HEIGHT = 118;
    private static final int MARGINS = 80;
    private static final int NARROWEST_DOTS = 320;
    private static final int LONGEST_LABEL = 64;
    private static final Color BAND = new Color(0xF4F4F4);

    /**
     * @param low at 0 or below, the whisker runs off the axis
     * @param ring a second value, drawn as a hollow dot
     */
    public record Dot(
            double middle,
            double low,
            double high,
            Color colour,
            @Nullable Double ring) {
        public Dot(double middle, double low, double high, Color colour) {
            this(middle, low, high, colour, null);
        }

        double leftmost() {
            double least = low > 0 ? low : middle;
            return ring == null || ring <= 0 ? least : Math.min(least, ring);
        }

        double rightmost() {
            return ring == null ? high : Math.max(high, ring);
        }
    }

    /**
     * @param group a line parts rows of different groups
     * @param dot null for a row that has only its caption
     * @param caption stands just after the dot
     * @param aside stands in the right margin
     */
    public record Row(String group, String label, @Nullable Dot dot, String caption, String aside) {}

    private final List<Row> rows;
    private final XYIntervalSeriesCollection dots = new XYIntervalSeriesCollection();
    private final XYSeries rings = new XYSeries("rings");
    private final XYErrorRenderer renderer = new XYErrorRenderer();
    private final XYPlot plot;

    /** @param marks values at which a dashed line crosses all rows */
    public DotPlot(List<Row> rows, UnitAxis axis, List<Double> marks) {
        this.rows = rows;
        fit(axis, marks);
        plot = new XYPlot(dots, axis, rowAxis(Row::label, true), renderer);
        BasicStroke dashes = new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 1, new float[] {4, 4}, 0);
        marks.forEach(mark -> plot.addDomainMarker(new ValueMarker(mark, Palette.GREY, dashes), Layer.BACKGROUND));
    }

    public Picture draw(String title, List<String> lines) {
        renderer.setDrawXError(rows.stream().map(Row::dot).anyMatch(dot -> dot != null && dot.low() < dot.high()));
        renderer.setDrawYError(false);
        renderer.setErrorPaint(Palette.INK);
        renderer.setErrorStroke(new BasicStroke(1.2f));
        renderer.setCapLength(16);
        renderer.setUseOutlinePaint(true);
        renderer.setDefaultOutlinePaint(Palette.INK);
        for (int place = 0; place < rows.size(); place++) {
            drawRow(rows.get(place), place);
            if (place > 0 && !rows.get(place).group().equals(rows.get(place - 1).group())) {
                plot.addRangeMarker(new ValueMarker(place - 0.5, Palette.GREY, new BasicStroke(1)));
            }
        }
        drawRings();
        if (rows.stream().anyMatch(row -> !row.aside().isEmpty())) {
            plot.setRangeAxis(1, rowAxis(Row::aside, false));
            plot.setRangeAxisLocation(1, AxisLocation.BOTTOM_OR_RIGHT);
        }
        plot.setInsets(new RectangleInsets(12, 0, 4, 4));
        plot.setRangeGridlinesVisible(false);
        plot.setDomainGridlinePaint(Charts.GRID);
        plot.setDomainGridlineStroke(new BasicStroke(1));
        return new Picture(
                Charts.frame(plot, title, lines),
                widthOfText() + widthOfDots(),
                FRAME_HEIGHT + LINE_HEIGHT * lines.size() + ROW_HEIGHT * rows.size());
    }

    private void drawRow(Row row, int place) {
        Dot dot = row.dot();
        if (dot == null) {
            write(row.caption(), plot.getDomainAxis().getLowerBound(), place, Palette.GREY);
            return;
        }
        if (dot.ring() != null && dot.ring() > 0) {
            renderer.addAnnotation(
                    new XYLineAnnotation(dot.middle(), place, dot.ring(), place, new BasicStroke(1), dot.colour()),
                    Layer.BACKGROUND);
            rings.add(dot.ring().doubleValue(), place);
        }
        XYIntervalSeries series = new XYIntervalSeries(place);
        series.add(
                dot.middle(),
                dot.low() > 0 ? dot.low() : plot.getDomainAxis().getLowerBound() * 0.9,
                dot.high(),
                place,
                place,
                place);
        renderer.setSeriesShape(dots.getSeriesCount(), new Ellipse2D.Double(-6, -6, 12, 12));
        renderer.setSeriesPaint(dots.getSeriesCount(), dot.colour());
        dots.addSeries(series);
        write(row.caption(), dot.rightmost(), place, Palette.INK);
    }

    private void drawRings() {
        XYLineAndShapeRenderer hollow = new XYLineAndShapeRenderer(false, true);
        hollow.setSeriesShape(0, new Ellipse2D.Double(-4, -4, 8, 8));
        hollow.setSeriesShapesFilled(0, false);
        hollow.setSeriesPaint(0, Palette.INK);
        plot.setDataset(1, new XYSeriesCollection(rings));
        plot.setRenderer(1, hollow);
    }

    /** Writes a little to the right of a value. */
    private void write(String text, double value, int place, Color colour) {
        double gap = Math.pow(
                plot.getDomainAxis().getUpperBound() / plot.getDomainAxis().getLowerBound(), 0.02);
        XYTextAnnotation note = new XYTextAnnotation(text, value * gap, place);
        note.setFont(Charts.TEXT);
        note.setPaint(colour);
        // No line of the grid may strike through a figure.
        note.setBackgroundPaint(place % 2 == 0 ? BAND : Color.WHITE);
        note.setTextAnchor(TextAnchor.CENTER_LEFT);
        plot.addAnnotation(note);
    }

    /** Never so narrow that noise looks like a difference, and with room on the right for the last caption. */
    private void fit(UnitAxis axis, List<Double> marks) {
        DoubleSummaryStatistics values = Stream.concat(
                        marks.stream(),
                        rows.stream()
                                .map(Row::dot)
                                .filter(Objects::nonNull)
                                .flatMap(dot -> Stream.of(dot.leftmost(), dot.rightmost())))
                .mapToDouble(Double::doubleValue)
                .summaryStatistics();
        double least = values.getCount() == 0 ? 1 : values.getMin();
        double most = Math.max(least, values.getMax());
        double span = Math.max(most / least, 4);
        double middle = Math.sqrt(least * most);
        double room = 0.08 + 1.14 * widthOf(Row::caption) / widthOfDots();
        axis.setRange(middle / Math.pow(span, 0.56), middle * Math.pow(span, 0.5 + room));
    }

    /** The dots get what the text leaves of the usual width, and a chart with long text grows. */
    private int widthOfDots() {
        return Math.max(NARROWEST_DOTS, Charts.WIDTH - widthOfText());
    }

    private int widthOfText() {
        return MARGINS
                + widthOf(row -> shortened(row.label()))
                + widthOf(Row::caption)
                + widthOf(row -> shortened(row.aside()));
    }

    private int widthOf(Function<Row, String> text) {
        FontRenderContext exact = new FontRenderContext(null, true, true);
        return rows.stream()
                .mapToInt(row -> (int)
                        Charts.TEXT.getStringBounds(text.apply(row), exact).getWidth())
                .max()
                .orElse(0);
    }

    private SymbolAxis rowAxis(Function<Row, String> label, boolean isMain) {
        SymbolAxis axis = new SymbolAxis(
                null, rows.stream().map(label).map(DotPlot::shortened).toArray(String[]::new));
        axis.setRange(-0.5, rows.size() - 0.5);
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

    /** The end of a label is kept: it says what is hand-written or single-threaded. */
    private static String shortened(String label) {
        int[] letters = label.codePoints().toArray();
        int kept = LONGEST_LABEL * 2 / 3;
        return letters.length <= LONGEST_LABEL
                ? label
                : new String(letters, 0, LONGEST_LABEL - kept) + "…" + new String(letters, letters.length - kept, kept);
    }
}

package scanlab.benchmarks.report.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.List;
import java.util.Locale;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.annotations.CategoryTextAnnotation;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.block.BlockBorder;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.renderer.category.StackedBarRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.category.DefaultCategoryDataset;
import scanlab.benchmarks.report.Figures;
import scanlab.benchmarks.report.Footprints;
import scanlab.benchmarks.report.Standings;
import scanlab.benchmarks.results.ColumnSize;
import scanlab.benchmarks.results.ResultRow;

/** A bar for each table, stacked by column. A column's shallow bytes are in full colour, and the rest are pale. */
final class ColumnsChart {
    private static final int ROW_HEIGHT = 44;
    private static final int FRAME_HEIGHT = 170;

    /** From Tol's muted set. These stand for columns, so none is a contender's colour. */
    private static final List<Color> COLOURS = Stream.of(0x332288, 0x999933, 0xCC6677, 0x117733, 0x707070)
            .map(Color::new)
            .toList();

    private final Footprints tables;
    private final List<String> columns;
    private final DefaultCategoryDataset bars = new DefaultCategoryDataset();
    private final StackedBarRenderer renderer = new StackedBarRenderer();

    private ColumnsChart(Footprints tables) {
        this.tables = tables;
        columns = tables.largestFirst().stream()
                .flatMap(row -> row.columns().stream())
                .map(ColumnSize::column)
                .distinct()
                .toList();
    }

    static Picture of(Footprints tables) {
        return new Picture(
                new ColumnsChart(tables).draw(),
                Charts.WIDTH,
                FRAME_HEIGHT + ROW_HEIGHT * tables.largestFirst().size());
    }

    private JFreeChart draw() {
        renderer.setBarPainter(new StandardBarPainter());
        renderer.setShadowVisible(false);
        CategoryPlot plot = new CategoryPlot(bars, tableAxis(), sizeAxis(), renderer);
        plot.setOrientation(PlotOrientation.HORIZONTAL);
        plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_RIGHT);
        plot.setRangeGridlinePaint(Charts.GRID);
        plot.setRangeGridlineStroke(new BasicStroke(1));
        LegendItemCollection key = new LegendItemCollection();
        for (String column : columns) {
            Color colour = COLOURS.get(columns.indexOf(column) % COLOURS.size());
            addSeries(column, ColumnSize::shallowBytes, colour);
            addSeries(column, size -> size.deepBytes() - size.shallowBytes(), pale(colour));
            key.add(new LegendItem(column, colour));
        }
        tables.largestFirst()
                .forEach(
                        row -> plot.addAnnotation(total(row, plot.getRangeAxis().getUpperBound() / 100)));

        Standings standings = tables.standings();
        JFreeChart chart = Charts.frame(
                plot,
                standings.experiment() + ": " + standings.question() + ", bytes by column",
                List.of(
                        standings.inputRows()
                                + ", measured with JOL. Full colour: shallow, the column's own slots. Pale: the objects that they point to."));
        LegendTitle legend = new LegendTitle(() -> key);
        legend.setItemFont(Charts.TEXT);
        legend.setItemLabelPadding(new RectangleInsets(2, 4, 2, 16));
        legend.setFrame(BlockBorder.NONE);
        legend.setPosition(RectangleEdge.BOTTOM);
        chart.addLegend(legend);
        return chart;
    }

    private void addSeries(String column, ToLongFunction<ColumnSize> part, Color colour) {
        int series = bars.getRowCount();
        renderer.setSeriesPaint(series, colour);
        for (ResultRow row : tables.largestFirst()) {
            long bytes = row.columns().stream()
                    .filter(size -> size.column().equals(column))
                    .mapToLong(part)
                    .sum();
            bars.addValue(
                    perRow(bytes, row),
                    Integer.valueOf(series),
                    tables.standings().label(row));
        }
    }

    private CategoryTextAnnotation total(ResultRow row, double gap) {
        String factor = tables.factor(row).text();
        String text = Figures.bytes(Footprints.deep(row))
                + (factor.isEmpty() || factor.equals("1.0x") ? "" : ", row objects take " + factor);
        var note = new CategoryTextAnnotation(
                text, tables.standings().label(row), perRow(Footprints.deep(row), row) + gap);
        note.setFont(Charts.TEXT);
        note.setPaint(Palette.INK);
        note.setTextAnchor(TextAnchor.CENTER_LEFT);
        return note;
    }

    private static CategoryAxis tableAxis() {
        CategoryAxis axis = new CategoryAxis();
        axis.setTickLabelFont(Charts.TEXT);
        axis.setTickLabelPaint(Palette.INK);
        axis.setTickMarksVisible(false);
        axis.setMaximumCategoryLabelWidthRatio(0.5f);
        axis.setCategoryMargin(0.3);
        return axis;
    }

    /** Linear and from zero, so that a bar twice as long is twice as large. The totals need room on the right. */
    private NumberAxis sizeAxis() {
        ResultRow largest = tables.largestFirst().get(0);
        NumberAxis axis = new NumberAxis("Bytes a row; shorter is smaller");
        axis.setLabelFont(Charts.TEXT);
        axis.setTickLabelFont(Charts.TEXT);
        axis.setStandardTickUnits(NumberAxis.createIntegerTickUnits(Locale.ROOT));
        axis.setRange(0, 1.35 * Math.max(1, perRow(Footprints.deep(largest), largest)));
        return axis;
    }

    private static double perRow(long bytes, ResultRow row) {
        return (double) bytes / Math.max(1, row.rows());
    }

    private static Color pale(Color colour) {
        return new Color((colour.getRed() + 510) / 3, (colour.getGreen() + 510) / 3, (colour.getBlue() + 510) / 3);
    }
}

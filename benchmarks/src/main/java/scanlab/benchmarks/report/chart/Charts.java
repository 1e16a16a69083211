package scanlab.benchmarks.report.chart;

import java.awt.Color;
import java.awt.Font;
import java.awt.RenderingHints;
import java.util.List;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleInsets;

/** The look that all charts share. */
final class Charts {
    static final int WIDTH = 1100;
    static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
    static final Color GRID = new Color(0xDDDDDD);

    private static final Font TITLE = new Font(Font.SANS_SERIF, Font.BOLD, 18);

    private Charts() {}

    /** Puts a plot on white, under a title and some lines of explanation. */
    static JFreeChart frame(Plot plot, String title, List<String> lines) {
        plot.setBackgroundPaint(Color.WHITE);
        plot.setOutlineVisible(false);
        JFreeChart chart = new JFreeChart(null, TITLE, plot, false);
        chart.setBackgroundPaint(Color.WHITE);
        chart.getRenderingHints().put(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        chart.setPadding(new RectangleInsets(10, 12, 6, 12));
        chart.addSubtitle(line(title, TITLE));
        lines.forEach(line -> chart.addSubtitle(line(line, TEXT)));
        return chart;
    }

    private static TextTitle line(String text, Font font) {
        TextTitle line = new TextTitle(text, font);
        line.setPaint(Palette.INK);
        line.setHorizontalAlignment(HorizontalAlignment.LEFT);
        line.setTextAlignment(HorizontalAlignment.LEFT);
        return line;
    }
}

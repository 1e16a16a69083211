package scanlab.benchmarks.report.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.axis.TickType;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;
import scanlab.benchmarks.report.Figures;

/** A logarithmic axis whose ticks carry their unit, as in "10 ms", "1 s" and "200 MB". */
public final class UnitAxis extends LogAxis {
    private static final long serialVersionUID = 1L;

    private final transient DoubleFunction<String> tickText;

    public UnitAxis(String label, DoubleFunction<String> tickText) {
        super(label);
        this.tickText = tickText;
        setLabelFont(Charts.TEXT);
        setTickLabelFont(Charts.TEXT);
    }

    /** Takes milliseconds. */
    static UnitAxis time(String label) {
        return new UnitAxis(label, Figures::time);
    }

    static UnitAxis bytes(String label) {
        return new UnitAxis(label, bytes -> Figures.bytes(Math.round(bytes)));
    }

    @Override
    public List<NumberTick> refreshTicks(Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
        double decades = Math.log10(getUpperBound() / getLowerBound());
        List<Integer> steps = decades > 4 ? List.of(1) : decades > 2.5 ? List.of(1, 3) : List.of(1, 2, 5);
        TextAnchor anchor = RectangleEdge.isTopOrBottom(edge) ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT;
        List<NumberTick> ticks = new ArrayList<>();
        for (int power = (int) Math.floor(Math.log10(getLowerBound())); power <= Math.log10(getUpperBound()); power++) {
            for (int step : steps) {
                double value = step * Math.pow(10, power);
                if (getRange().contains(value)) {
                    ticks.add(
                            new NumberTick(TickType.MAJOR, value, tickText.apply(value), anchor, TextAnchor.CENTER, 0));
                }
            }
        }
        return ticks;
    }
}

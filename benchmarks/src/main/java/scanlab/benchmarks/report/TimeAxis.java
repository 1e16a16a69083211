package scanlab.benchmarks.report;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.axis.TickType;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;

/** A logarithmic axis of milliseconds whose ticks read "10 ms" and "1 s". */
final class TimeAxis extends LogAxis {
    private static final long serialVersionUID = 1L;

    TimeAxis(String label) {
        super(label);
    }

    @Override
    public List<NumberTick> refreshTicks(Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
        double decades = Math.log10(getUpperBound() / getLowerBound());
        List<Integer> steps = decades > 4 ? List.of(1) : decades > 2.5 ? List.of(1, 3) : List.of(1, 2, 5);
        List<NumberTick> ticks = new ArrayList<>();
        for (int power = (int) Math.floor(Math.log10(getLowerBound())); power <= Math.log10(getUpperBound()); power++) {
            for (int step : steps) {
                double time = step * Math.pow(10, power);
                if (getRange().contains(time)) {
                    ticks.add(new NumberTick(
                            TickType.MAJOR, time, Figures.time(time), TextAnchor.TOP_CENTER, TextAnchor.CENTER, 0));
                }
            }
        }
        return ticks;
    }
}

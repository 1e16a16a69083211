package scanlab.course.notebooks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import scanlab.benchmarks.report.Figures;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.text.PrintableText;

/** A chart of a few labelled bars that start at zero. It is plain SVG text, so it needs no fonts where it is made. */
public final class Bars {
    private static final int CHARACTER_WIDTH = 8;
    private static final int LONGEST_BAR = 380;
    private static final int ROW_HEIGHT = 26;
    private static final int TOP = 38;
    private static final int GAP = 10;

    private record Bar(String label, double value, String figure) {}

    private final String title;
    private final String unit;
    private final List<Bar> bars = new ArrayList<>();

    Bars(String title, String unit) {
        this.title = PrintableText.escape(title);
        this.unit = PrintableText.escape(unit);
    }

    /** Adds a bar to this chart, and returns the chart. */
    public Bars bar(String label, Number value) {
        double length = value.doubleValue();
        if (!Double.isFinite(length) || length < 0) {
            throw new ScanlabException("The bar \"" + label + "\" is " + value + ". A bar's length is 0 or more.");
        }
        bars.add(new Bar(
                PrintableText.escape(label),
                length,
                ((length >= 100 ? String.format(Locale.ROOT, "%,.0f", length) : Figures.number(length)) + " " + unit)
                        .strip()));
        return this;
    }

    Output toOutput() {
        if (bars.isEmpty()) {
            return Output.Markup.note(title + ": there are no figures to draw.");
        }
        int left = 2 * GAP + widest(Bar::label);
        int width = Math.max(left + LONGEST_BAR + 2 * GAP + widest(Bar::figure), 2 * GAP + widthOf(title) * 9 / 8);
        double greatest = bars.stream().mapToDouble(Bar::value).max().orElse(0);
        StringBuilder shapes = new StringBuilder();
        for (int index = 0; index < bars.size(); index++) {
            Bar bar = bars.get(index);
            int top = TOP + index * ROW_HEIGHT;
            double length = greatest == 0 ? 0 : LONGEST_BAR * bar.value() / greatest;
            shapes.append(String.format(
                    Locale.ROOT,
                    """
                    <text x="%d" y="%d" text-anchor="end">%s</text>
                    <rect x="%d" y="%d" width="%.1f" height="18" fill="#0072b2"/>
                    <text x="%.1f" y="%2$d">%s</text>
                    """,
                    left - GAP,
                    top + 14,
                    PrintableText.asHtml(bar.label()),
                    left,
                    top,
                    length,
                    left + length + GAP / 2.0,
                    PrintableText.asHtml(bar.figure())));
        }
        return new Output.Drawing(
                toString(),
                String.format(
                        Locale.ROOT,
                        """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" \
                font-family="sans-serif" font-size="13" fill="#222">
                <rect width="%1$d" height="%2$d" fill="white"/>
                <text x="%3$d" y="22" font-weight="bold">%4$s</text>
                <path d="M%5$d %6$d v%7$d" stroke="#707070"/>
                %8$s</svg>
                """,
                        width,
                        TOP + bars.size() * ROW_HEIGHT + GAP,
                        GAP,
                        PrintableText.asHtml(title),
                        left,
                        TOP - 4,
                        bars.size() * ROW_HEIGHT,
                        shapes));
    }

    @Override
    public String toString() {
        return bars.stream()
                .map(bar -> "\n" + bar.label() + ": " + bar.figure())
                .collect(Collectors.joining("", title, ""));
    }

    private int widest(Function<Bar, String> text) {
        return bars.stream().map(text).mapToInt(Bars::widthOf).max().orElse(0);
    }

    private static int widthOf(String text) {
        return CHARACTER_WIDTH * PrintableText.width(text);
    }
}

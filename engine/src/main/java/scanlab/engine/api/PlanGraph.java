package scanlab.engine.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import scanlab.engine.plan.Plan;

/** Draws two plans as columns of boxes. Arrows follow the rows upwards, and a step that the rules made or changed is tinted. */
final class PlanGraph {
    private static final int CELLS_A_LINE = 44;
    private static final int MOST_LINES = 12;
    private static final int LINE_HEIGHT = 18;
    private static final int PADDING = 10;
    private static final int BOX_WIDTH = 370;
    private static final int ARROW_LENGTH = 26;
    private static final int MARGIN = 20;
    private static final int TITLE_HEIGHT = 46;

    private final StringBuilder shapes = new StringBuilder();

    private PlanGraph() {}

    static String of(Plan before, Plan after) {
        List<String> written = labels(before);
        List<String> optimized = labels(after);
        int height = TITLE_HEIGHT + Math.max(heightOf(written), heightOf(optimized)) + MARGIN;
        int width = 2 * BOX_WIDTH + 4 * MARGIN;
        PlanGraph graph = new PlanGraph();
        graph.drawColumn(Explanation.BEFORE, written, written, MARGIN, height - MARGIN);
        graph.drawColumn(Explanation.AFTER, optimized, written, BOX_WIDTH + 3 * MARGIN, height - MARGIN);
        return String.format(Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" \
                font-family="monospace" font-size="13" fill="#1b1f24">
                <rect width="%1$d" height="%2$d" fill="white"/>
                %3$s</svg>
                """, width, height, graph.shapes);
    }

    private static List<String> labels(Plan plan) {
        return plan.steps().stream()
                .map(step -> PrintableText.escape(step.describe()))
                .toList();
    }

    /** The step's kind, then its details. */
    private static List<String> linesOf(String label) {
        int space = label.indexOf(' ');
        List<String> lines = new ArrayList<>(List.of(label.substring(0, space)));
        lines.addAll(PrintableText.wrap(label.substring(space + 1), CELLS_A_LINE));
        if (lines.size() > MOST_LINES) {
            lines.subList(MOST_LINES - 1, lines.size()).clear();
            lines.add("...");
        }
        return lines;
    }

    private static int heightOf(String label) {
        return linesOf(label).size() * LINE_HEIGHT + 2 * PADDING;
    }

    private static int heightOf(List<String> labels) {
        return labels.stream().mapToInt(label -> heightOf(label) + ARROW_LENGTH).sum() - ARROW_LENGTH;
    }

    /** Both columns stand on the same line, so that the two scans are side by side. */
    private void drawColumn(String title, List<String> labels, List<String> unchanged, int left, int bottom) {
        drawText(title, left, TITLE_HEIGHT - LINE_HEIGHT, true);
        int top = bottom - heightOf(labels);
        for (String label : labels) {
            shapes.append(String.format(
                    Locale.ROOT,
                    "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"6\" fill=\"%s\" stroke=\"#57606a\"/>\n",
                    left,
                    top,
                    BOX_WIDTH,
                    heightOf(label),
                    unchanged.contains(label) ? "#f3f4f6" : "#d7ebff"));
            List<String> lines = linesOf(label);
            for (int line = 0; line < lines.size(); line++) {
                drawText(lines.get(line), left + PADDING, top + PADDING / 2 + (line + 1) * LINE_HEIGHT, line == 0);
            }
            top += heightOf(label) + ARROW_LENGTH;
            if (top < bottom) {
                shapes.append(String.format(
                        Locale.ROOT,
                        "<path d=\"M%d %d v-%d m-5 8 l5 -8 l5 8\" fill=\"none\" stroke=\"#57606a\" stroke-width=\"1.5\"/>\n",
                        left + BOX_WIDTH / 2,
                        top,
                        ARROW_LENGTH - 1));
            }
        }
    }

    private void drawText(String text, int x, int y, boolean bold) {
        String escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        shapes.append(String.format(
                Locale.ROOT,
                "<text x=\"%d\" y=\"%d\"%s>%s</text>\n",
                x,
                y,
                bold ? " font-weight=\"bold\"" : "",
                escaped));
    }
}
